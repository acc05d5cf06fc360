"""The first release kept site settings, invitations, blocks and sanctions in `moderation`."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

FIRST_RELEASE = FOLDER / "site-0.1.0.zip"
STORED = """
INSERT INTO moderation_sitesettings (id, signup, allows_guests, is_members_only, banner)
    VALUES (1, 'invitation', 0, 0, 'Club night');
INSERT INTO moderation_invitation (id, code, note, uses_left, expires_at)
    VALUES (1, 'abc', 'A friend', 2, '2999-01-01 00:00:00');
INSERT INTO moderation_block (id, blocker_id, blocked_id) VALUES (1, 1, 2);
INSERT INTO moderation_sanction (id, player_id, penalty, reason, given_at, seats_taken)
    VALUES (7, 2, 'mute', 'Rude', '2020-01-01 00:00:00', '["one"]');
INSERT INTO moderation_auditentry (at, actor_id, action, player_id, match_id, detail, reason)
    VALUES ('2020-01-01 00:00:00', 1, 'Muted', 2, '', 'for good', 'Rude');
UPDATE accounts_player SET is_staff = 1 WHERE id = 1;
INSERT INTO accounts_player_groups (player_id, group_id) SELECT 1, id FROM auth_group;
INSERT INTO auth_group_permissions (group_id, permission_id) SELECT auth_group.id, it.id
    FROM auth_group, auth_permission it WHERE codename = 'change_invitation';
INSERT INTO accounts_player_user_permissions (player_id, permission_id)
    SELECT 1, id FROM auth_permission WHERE codename = 'change_sitesettings';
INSERT INTO django_admin_log
    (action_time, user_id, content_type_id, object_id, object_repr, action_flag, change_message)
    SELECT '2020-01-01 00:00:00', 1, id, '1', 'A friend', 1, '' FROM django_content_type
    WHERE model = 'invitation';
"""


def inside(site, function, *arguments):
    call = f"{function.__name__}(*{list(map(str, arguments))})"
    site.manage("shell", "-c", f"from tests.recorded.test_access_upgrade import *; {call}")


def copy_unmigrated(database):
    from django.db import connection, connections
    from django.db.migrations.executor import MigrationExecutor
    from django.db.migrations.recorder import MigrationRecorder

    from tabletop.copying import attached, copy_rows

    with attached(database, "old") as old:
        applied = MigrationRecorder(connections[old]).applied_migrations()
        MigrationExecutor(connection).migrate(list(applied))
        copy_rows(old, "default")


def check():
    from django.contrib.admin.models import LogEntry
    from django.contrib.contenttypes.models import ContentType
    from django.test import Client

    from lobby.access import blocks, restrictions
    from lobby.access.models import Invitation, Penalty
    from lobby.accounts.models import Player

    ada, ben = Player.objects.order_by("pk")
    visitor, staff = Client(HTTP_HOST="localhost"), Client(HTTP_HOST="localhost")
    staff.force_login(ada)

    assert "Club night" in visitor.get("/").text
    assert visitor.get("/accounts/signup/").status_code == 403
    assert visitor.get("/accounts/signup/?invitation=abc").status_code == 200
    assert blocks.block_list(ada) == [ben]
    mute = restrictions.in_force(ben.pk, Penalty.MUTE)
    assert (mute.pk, mute.seats_taken) == (7, ["one"])

    assert "Club night" in staff.get("/admin/access/sitesettings/", follow=True).text
    assert "A friend" in staff.get(LogEntry.objects.get().get_admin_url()).text
    assert staff.get("/admin/access/invitation/add/").status_code == 403
    muted = f"/admin/accounts/player/{ben.pk}/change/"
    assert muted in staff.get("/admin/moderation/auditentry/").text
    assert "Muted for good" in staff.get(muted).text
    assert all(it.model_class() for it in ContentType.objects.all())

    assert Invitation.objects.create(note="Another").pk == 2


@pytest.mark.parametrize("engine", ["SQLite", "PostgreSQL"])
@pytest.mark.parametrize("kept_as", ["database", "backup"])
def test_what_moved_to_access_holds_after_an_upgrade(kept_as, engine, tmp_path, request):
    old, backup = tmp_path / "old" / DATABASE, tmp_path / "site.zip"
    with zipfile.ZipFile(FIRST_RELEASE) as first, zipfile.ZipFile(backup, "w") as archive:
        first.extract(DATABASE, old.parent)
        with closing(sqlite3.connect(old)) as database:
            database.executescript(STORED)
        for name in first.namelist():
            archive.writestr(name, old.read_bytes() if name == DATABASE else first.read(name))
    variables = {}
    if engine == "PostgreSQL":
        variables["DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
    is_in_place = (kept_as, engine) == ("database", "SQLite")
    site = Server(old.parent if is_in_place else tmp_path / "new", **variables)

    if kept_as == "backup":
        site.manage("restore", backup)
    else:
        if not is_in_place:
            inside(site, copy_unmigrated, old)
        site.manage("migrate")

    inside(site, check)
