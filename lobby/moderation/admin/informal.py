"""Django's own messages that the desk can show and that address the reader.

Django translates them formally. Listed here, they enter the site's catalogue, which overrules it.
"""

from django.utils.translation import gettext_noop

gettext_noop("Thanks for spending some quality time with the web site today.")
gettext_noop("Your password was changed.")
