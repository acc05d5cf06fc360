from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from lobby.boards.registry import board_urls
from tabletop.monitoring import metrics_page

admin.site.site_header = admin.site.site_title = "Tabletop"
# Staff sign in through the site's own form, which has the rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler400 = "lobby.pages.bad_request"

urlpatterns = [
    path("", include("lobby.tables.urls")),
    path("", include("lobby.matchmaking.urls")),
    path("", include("lobby.ratings.urls")),
    path("", include("lobby.profiles.urls")),
    path("", include("lobby.chat.urls")),
    path("", include("lobby.notes.urls")),
    path("", include("lobby.holidays.urls")),
    path("", include("lobby.notifications.urls")),
    path("", include("lobby.moderation.urls")),
    path("", include("lobby.replays.urls")),
    path("", include("lobby.lessons.urls")),
    path("", include("lobby.club.urls")),
    path("", include("lobby.members.urls")),
    path("", include("lobby.evenings.urls")),
    path("", include("lobby.codes.urls")),
    path("", include("lobby.tournaments.urls")),
    path("", include("lobby.api.urls")),
    path("accounts/", include("lobby.accounts.urls")),
    path("metrics", metrics_page, name="metrics"),
    path("admin/", admin.site.urls),
    *board_urls(),
]
