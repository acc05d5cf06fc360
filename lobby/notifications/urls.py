from django.urls import include, path

from lobby.notifications.views import choices, inbox, installing

notices = [
    path("", inbox.inbox, name="notices"),
    path("bell/", inbox.bell, name="notice_bell"),
    path("here/", inbox.here, name="notice_here"),
    path("settings/", choices.choices, name="notice_settings"),
    path("webhooks/", choices.add_webhook, name="add_webhook"),
    path("devices/", choices.add_device, name="add_device"),
    path("devices/renew/", choices.renew_device, name="renew_device"),
    path("mail/test/", choices.send_test, name="test_mail"),
    path("to/<int:destination_id>/test/", choices.send_test, name="test_destination"),
    path("to/<int:destination_id>/remove/", choices.remove, name="remove_destination"),
    path("unsubscribe/<str:token>/", choices.unsubscribe, name="unsubscribe"),
]

urlpatterns = [
    path("notices/", include(notices)),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
]
