from django.urls import path

from lobby.profiles import views

urlpatterns = [
    path("players/", views.find_player, name="find_player"),
    path("players/<str:name>/", views.profile, name="profile"),
    path("accounts/data/", views.download_data, name="download_data"),
    path("accounts/delete/", views.delete_account, name="delete_account"),
]
