from django import template

from lobby import dates

register = template.Library()

register.filter(dates.ago)
register.filter(dates.day)
register.filter(dates.day_and_time)
