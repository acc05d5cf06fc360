from django.urls import path

from lobby.notes import views

urlpatterns = [path("matches/<slug:match_id>/notes/", views.save_note, name="save_note")]
