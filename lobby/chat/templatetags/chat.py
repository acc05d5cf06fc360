from django import template

from lobby.chat.lines import chat_of

register = template.Library()

register.simple_tag(chat_of)
