from django.urls import path, re_path

from lobby.club import views

urlpatterns = [
    re_path(r"^pages/(?P<slug>[-\w]+)/$", views.page, name="club_page"),
    path("club/icons/<slug:version>/<slug:name>.png", views.icon, name="club_icon"),
    re_path(r"^club/accent/(?P<digits>[0-9a-f]{6})\.css$", views.accent, name="club_accent"),
    # Under accounts/, its password waits its turn to be hashed like any other.
    path("accounts/setup/<str:token>/", views.set_up, name="first_start"),
]
