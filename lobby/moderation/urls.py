from django.urls import path

from lobby.moderation import views

urlpatterns = [
    path("safety/", views.safety, name="safety"),
    path("players/<str:name>/report/", views.report_player, name="report_player"),
    path("players/<str:name>/block/", views.block_player, name="block_player"),
    path("players/<str:name>/unblock/", views.unblock_player, name="unblock_player"),
    path("matches/<slug:match_id>/report/", views.report_match, name="report_match"),
    path(
        "matches/<slug:match_id>/chat/<int:line_id>/report/",
        views.report_message,
        name="report_message",
    ),
    path(
        "chat/<slug:key>/<int:line_id>/report/",
        views.report_room_message,
        name="report_room_message",
    ),
]
