from django.urls import path

from lobby.ratings import views

urlpatterns = [
    path("leaderboards/", views.leaderboards, name="leaderboards"),
    path("leaderboards/<slug:game>/", views.leaderboard, name="leaderboard"),
    path("matches/<slug:match_id>/ratings/", views.changes, name="rating_changes"),
]
