from django.urls import path

from lobby.holidays import views

urlpatterns = [
    path("accounts/holiday/", views.begin_holiday, name="begin_holiday"),
    path("accounts/holiday/cancel/", views.cancel_holiday, name="cancel_holiday"),
    path("accounts/holiday/end/", views.end_holiday, name="end_holiday"),
    path("accounts/time/", views.time_settings, name="time_settings"),
]
