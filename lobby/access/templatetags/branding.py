from django import template

from lobby.access import branding

register = template.Library()

register.simple_tag(branding.current, name="branding")
