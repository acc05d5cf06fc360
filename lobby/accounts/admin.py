from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from lobby.accounts.models import Player


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_guest", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["username", "email"]
    readonly_fields = ["last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "last_login", "date_joined"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False  # Other players' matches refer to this one.
