from django.urls import path

from lobby.chat import views

urlpatterns = [
    path("matches/<slug:match_id>/chat/", views.chat, name="chat"),
    path("matches/<slug:match_id>/chat/read/", views.read, name="chat_read"),
    path("chat/<slug:key>/", views.room_chat, name="room_chat"),
    path("chat/<slug:key>/read/", views.room_read, name="room_chat_read"),
]
