"""Messages of Django and allauth that the site can show, and whose German there says "Sie".

Naming them here puts them in the site's own catalogue, which overrules the libraries'.
"""

from django.utils.translation import gettext_noop

OVERRULED = [
    gettext_noop("Enter your password:"),
    gettext_noop("No file was submitted. Check the encoding type on the form."),
    gettext_noop("Please reauthenticate to safeguard your account."),
    gettext_noop("Thanks for spending some quality time with the web site today."),
    gettext_noop("This step has expired. Please start again."),
    gettext_noop("Use your password"),
    gettext_noop(
        "We've sent a code to %(recipient)s. The code expires shortly, so please enter it soon."
    ),
    gettext_noop("Your password was changed."),
]
