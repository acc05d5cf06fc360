"""What pages outside the desk ask of moderation."""

from django import template

from lobby.moderation import blocks

register = template.Library()

register.filter(blocks.has_blocked)
