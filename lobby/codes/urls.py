from django.urls import path

from lobby.codes.views import following, recovering, screen

urlpatterns = [
    path("j/", following.enter, name="enter_code"),
    path("j/<str:typed>/", following.follow, name="follow_code"),
    path("j/<str:typed>/seat/", recovering.ask, name="ask_for_seat"),
    path("matches/<slug:match_id>/screen/", screen.screen, name="screen"),
    path("matches/<slug:match_id>/give-back/", recovering.allow, name="give_seat_back"),
    path("matches/<slug:match_id>/recoveries/", recovering.recoveries, name="recoveries"),
]
