from django.urls import include, path

from lobby.tournaments.views import actions, downloads, listing, organising, tournament

_of_one = [
    path("", tournament.page, name="tournament"),
    path("screen/", tournament.screen, name="tournament_screen"),
    path("call/", tournament.call, name="tournament_call"),
    path("standings.csv", downloads.standings, name="tournament_csv"),
    path("start.ics", downloads.calendar, name="tournament_calendar"),
    path("join/", actions.join, name="join_tournament"),
    path("withdraw/", actions.withdraw, name="withdraw_from_tournament"),
    path("start/", actions.start, name="start_tournament"),
    path("ruling/", actions.ruling, name="tournament_ruling"),
]

urlpatterns = [
    path("tournaments/", listing.tournaments, name="tournaments"),
    path("tournaments/new/", organising.new_tournament, name="new_tournament"),
    path("tournaments/<slug:tournament_id>/", include(_of_one)),
]
