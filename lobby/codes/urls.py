from django.urls import path

from lobby.codes.views import following

urlpatterns = [
    path("j/", following.enter, name="enter_code"),
    path("j/<str:typed>/", following.follow, name="follow_code"),
]
