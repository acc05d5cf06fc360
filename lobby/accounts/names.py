"""What a player may be called."""

from django.core.validators import RegexValidator

MAX_LENGTH = 20
DELETED = "deleted-"
"""How the name of a deleted account begins."""

# Plain letters only, so that no name can pass for another through a look-alike character.
VALIDATORS = [
    RegexValidator(
        rf"^[A-Za-z0-9][A-Za-z0-9_.-]{{1,{MAX_LENGTH - 1}}}\Z",
        f"A name has 2 to {MAX_LENGTH} characters: letters from A to Z and digits, "
        "and after the first also . - and _",
    ),
    RegexValidator(
        rf"(?i)^(guest-|{DELETED}|you\Z)",
        "That name is kept for the site's own use. Choose another.",
        inverse_match=True,
    ),
]
