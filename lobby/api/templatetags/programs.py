from django import template

from lobby.api import owners

register = template.Library()
register.filter("owner_of", owners.owner_of)
register.filter("named_by", owners.named_by)
register.filter("naming", owners.naming)
