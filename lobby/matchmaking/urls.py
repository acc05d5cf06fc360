from django.urls import path

from lobby.matchmaking.views import challenge, quick_match

urlpatterns = [
    path("quick-match/", quick_match.quick_match, name="quick_match"),
    path("quick-match/news/", quick_match.open_requests, name="open_requests"),
    path("quick-match/<int:seek_id>/", quick_match.seek, name="seek"),
    path("quick-match/<int:seek_id>/away/", quick_match.step_away, name="step_away"),
    path("quick-match/<int:seek_id>/cancel/", quick_match.cancel, name="cancel_seek"),
    path("quick-match/<int:seek_id>/bots/", quick_match.play_bots, name="play_bots"),
    path("challenges/", challenge.new_challenge, name="new_challenge"),
    path("challenges/<slug:match_id>/", challenge.challenge, name="challenge"),
    path("challenges/<slug:match_id>/decline/", challenge.decline, name="decline_challenge"),
    path("challenges/<slug:match_id>/answer/", challenge.answer, name="challenge_answer"),
]
