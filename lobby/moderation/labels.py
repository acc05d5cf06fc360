"""The desk's words for the fields, permissions and group that other apps and Django declare."""

from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _
from lobby.moderation import permissions

FIELDS = {
    "accent": gettext_lazy("Accent colour"),
    "allows_guests": gettext_lazy("Guests can play"),
    "banner": gettext_lazy("Banner"),
    "codes_admit_guests": gettext_lazy("Table codes admit guests"),
    "expires_at": pgettext_lazy("desk", "Expires"),
    "groups": gettext_lazy("Groups"),
    "has_club_chat": gettext_lazy("Club chat"),
    "is_bot": gettext_lazy("Bot account"),
    "is_members_only": gettext_lazy("Members only"),
    "is_public": gettext_lazy("Public"),
    "is_staff": gettext_lazy("Staff"),
    "is_superuser": gettext_lazy("Operator"),
    "logo": gettext_lazy("Logo"),
    "name": gettext_lazy("Name"),
    "note": gettext_lazy("For whom"),
    "permissions": gettext_lazy("Permissions"),
    "signup": gettext_lazy("Sign-up"),
    "site_name": gettext_lazy("The club's name"),
    "slug": pgettext_lazy("of a page", "Address"),
    "text": gettext_lazy("Text"),
    "title": gettext_lazy("Title"),
    "username": gettext_lazy("Name"),
    "uses_left": gettext_lazy("Sign-ups left"),
    "welcome": gettext_lazy("Welcome on the home page"),
}

PERMISSIONS = {
    "moderate": gettext_lazy("Can act on reports, matches, players and messages"),
    "view_report": gettext_lazy("Can view reports"),
    "view_auditentry": gettext_lazy("Can view the audit log"),
    "view_match": gettext_lazy("Can view matches"),
    "view_player": gettext_lazy("Can view players"),
    "add_invitation": gettext_lazy("Can add invitations"),
    "change_invitation": gettext_lazy("Can change invitations"),
    "change_sitesettings": gettext_lazy("Can change the site settings"),
    "add_page": gettext_lazy("Can add pages"),
    "change_page": gettext_lazy("Can change pages"),
}
"""Those that mean something on the desk."""


def group_name(name: str) -> str:
    """The site makes one group itself. The others' names were typed."""
    return _("Moderators") if name == permissions.GROUP else name
