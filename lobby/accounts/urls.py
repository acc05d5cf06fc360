from django.urls import include, path

from lobby.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("language/", views.choose_language, name="choose_language"),
    path("name/", views.change_name, name="change_name"),
    path("", include("allauth.account.urls")),
]
