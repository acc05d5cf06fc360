import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import lobby.access.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=lobby.access.models.new_invitation_code,
                        editable=False,
                        max_length=24,
                        unique=True,
                    ),
                ),
                ("note", models.CharField(max_length=100, verbose_name="for whom")),
                (
                    "uses_left",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="Set it to 0 to withdraw the invitation.",
                        verbose_name="sign-ups left",
                    ),
                ),
                (
                    "expires_at",
                    models.DateTimeField(
                        default=lobby.access.models.in_two_weeks,
                        verbose_name="expires",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SiteSettings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "signup",
                    models.CharField(
                        choices=[
                            ("open", "Open to anyone"),
                            ("invitation", "By invitation"),
                            ("closed", "Closed"),
                        ],
                        default="open",
                        max_length=10,
                        verbose_name="sign-up",
                    ),
                ),
                (
                    "allows_guests",
                    models.BooleanField(
                        default=True,
                        help_text="Turned off, guests can finish their matches but take no new seat.",
                        verbose_name="guests can play",
                    ),
                ),
                (
                    "is_members_only",
                    models.BooleanField(
                        default=False,
                        help_text="Visitors and guests see nothing but the pages for signing in and up.",
                        verbose_name="members only",
                    ),
                ),
                (
                    "banner",
                    models.CharField(
                        blank=True,
                        help_text="Plain text, shown at the top of every page.",
                        max_length=200,
                    ),
                ),
            ],
            options={
                "verbose_name": "site settings",
                "verbose_name_plural": "site settings",
            },
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "penalty",
                    models.CharField(
                        choices=[("warning", "Warning"), ("mute", "Mute"), ("ban", "Ban")],
                        max_length=10,
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("given_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ends_at", models.DateTimeField(null=True)),
                ("lifted_at", models.DateTimeField(null=True)),
                ("seats_taken", models.JSONField(default=list)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("blocker", "blocked"), name="unique_block")
                ],
            },
        ),
    ]
