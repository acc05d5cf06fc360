from django import template

from lobby.tables import rulebook

register = template.Library()
register.simple_tag(rulebook.address, name="rules_url")
