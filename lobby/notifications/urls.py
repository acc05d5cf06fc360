from django.urls import include, path

from lobby.notifications.views import inbox, preferences, pwa

notices = [
    path("", inbox.inbox, name="notices"),
    path("bell/", inbox.bell, name="notice_bell"),
    path("here/", inbox.here, name="notice_here"),
    path("settings/", preferences.edit, name="notice_settings"),
    path("webhooks/", preferences.add_webhook, name="add_webhook"),
    path("devices/", preferences.add_device, name="add_device"),
    path("devices/renew/", preferences.renew_device, name="renew_device"),
    path("mail/test/", preferences.send_test, name="test_mail"),
    path("to/<int:destination_id>/test/", preferences.send_test, name="test_destination"),
    path("to/<int:destination_id>/remove/", preferences.remove, name="remove_destination"),
    path("unsubscribe/<str:token>/", preferences.unsubscribe, name="unsubscribe"),
]

urlpatterns = [
    path("notices/", include(notices)),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("service-worker.js", pwa.service_worker, name="service_worker"),
]
