from django.urls import path

from lobby.members.views import directory, invitations

urlpatterns = [
    path("members/", directory.members, name="members"),
    path("accounts/listing/", directory.choose_listing, name="choose_listing"),
    path("players/<str:name>/follow/", directory.follow, name="follow"),
    path("players/<str:name>/unfollow/", directory.unfollow, name="unfollow"),
    path("invitations/", invitations.received, name="table_invitations"),
    path("invitations/new/", invitations.invite, name="invite"),
    path("matches/<slug:match_id>/invitations/", invitations.sent, name="sent_invitations"),
    path(
        "matches/<slug:match_id>/invitations/withdraw/",
        invitations.withdraw,
        name="withdraw_invitation",
    ),
    path(
        "matches/<slug:match_id>/invitations/decline/",
        invitations.decline,
        name="decline_invitation",
    ),
]
