"""Backups, restores and migrations, in process, each on a data folder of its own."""

import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

import games
from lobby.access import admission, blocks, restrictions
from lobby.access.models import Penalty, SiteSettings
from lobby.accounts import naming
from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.chat.models import Line
from lobby.matches import rulings, seating
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.records import record_of
from lobby.matches.writing import changing
from lobby.moderation import identity, sanctions
from lobby.moderation.audit import Decision
from lobby.notifications.models import Notice
from lobby.profiles import deletion
from lobby.ratings.models import Rating
from lobby.tournaments import rulings as tournament_rulings
from lobby.tournaments import states as tournament_states
from lobby.work import heartbeat, queue
from lobby.work.models import Heartbeat
from tabletop import backups, copying, locks, schema, sharing
from tabletop.copying import attached
from tests import cast
from tests.lobby.replays import dealt
from tests.lobby.tournaments import running
from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, prepare

FIRST_RELEASE = FOLDER / "site-0.1.0.zip"


class Site:
    def __init__(self, folder):
        self.folder, self.database = folder / "data", folder / "data" / DATABASE
        self.file = folder / "site.zip"

    def command(self, *arguments):
        call_command(*arguments, stdout=(printed := io.StringIO()))
        return printed.getvalue()

    def back_up(self):
        """While the site is running."""
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now() - timedelta(1)})
        with locks.running(is_server=True):
            self.command("backup", self.file)

    def restore(self, *flags):
        return self.command("restore", self.file, "--overwrite", *flags)

    def lose(self):
        connection.close()
        self.database.unlink()

    def damage(self, table=None):
        """The whole file, or the first page of one table."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT rootpage FROM sqlite_master WHERE name = %s", [table])
            [page] = cursor.fetchone() or [1]
        connection.close()
        with self.database.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)

    def go_back_to_the_first_release(self):
        self.lose()
        with zipfile.ZipFile(FIRST_RELEASE) as archive:
            archive.extract(DATABASE, self.folder)

    def kept(self, pattern):
        return sorted(self.folder.glob(f"backups/{pattern}"))


@pytest.fixture
def site(tmp_path, settings, django_db_blocker):
    site = Site(tmp_path)
    prepare(site.folder)
    settings.DATA_FOLDER = site.folder
    cache.clear()
    with django_db_blocker.unblock(), attached(site.database):
        yield site


@pytest.fixture
def people(site):
    return cast.player("Ada"), cast.player("Ben")


@pytest.fixture
def staff(site):
    return Decision(cast.player("Root", is_staff=True, is_superuser=True), "Cheating")


def is_rated(match_id):
    return Match.objects.get(pk=match_id).is_rated


def told_why():
    notices = [it for it in Notice.objects.all() if "restored from a backup" in it.text]
    return sorted(notice.player.username for notice in notices)


def query(file, sql):
    with zipfile.ZipFile(file) as archive:
        database = archive.extract(DATABASE, file.parent.parent / "unpacked")
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute(sql).fetchall()


def test_a_damaged_database_does_not_replace_the_last_good_backup(site, people):
    site.back_up()
    good = site.file.read_bytes()
    site.damage("matches_move")

    with pytest.raises(CommandError, match="damaged"):
        site.command("backup", site.file)

    assert site.file.read_bytes() == good


def test_a_backup_that_holds_a_damaged_database_replaces_nothing(site, people):
    site.back_up()
    with zipfile.ZipFile(site.file) as archive:
        manifest, database = archive.read(backups.MANIFEST), archive.read(DATABASE)
    with zipfile.ZipFile(site.file, "w") as archive:
        archive.writestr(backups.MANIFEST, manifest)
        archive.writestr(DATABASE, database[:-8192] + b"\xff" * 8192)
    cast.player("Cy")

    with pytest.raises(CommandError, match="damaged"):
        site.restore()

    assert Player.objects.count() == 3


def test_what_is_replaced_is_kept_as_a_backup(site, people):
    site.back_up()
    cast.player("Cy")

    told = site.restore()

    [kept] = site.kept("replaced-*.zip")
    assert str(kept) in told
    assert Player.objects.count() == 2
    assert query(kept, "SELECT count(*) FROM accounts_player") == [(3,)]


def test_a_damaged_database_is_replaced_when_asked_and_kept_as_it_was(site, people):
    match_id = dealt.match(*people)
    site.back_up()
    site.damage()
    damaged = site.database.read_bytes()
    with pytest.raises(CommandError, match="--overwrite"):
        site.command("restore", site.file)

    told = site.restore()

    assert [it.read_bytes() for it in site.kept(f"replaced-*/{DATABASE}")] == [damaged]
    assert (is_rated(match_id), told_why()) == (False, ["Ada", "Ben"])
    assert "Revoked tokens" in told


def test_what_can_be_read_of_a_damaged_database_is_carried_over(site, people):
    match_id = dealt.match(*people)
    tokens.make(people[0], "Old")
    site.back_up()
    people[0].tokens.all().delete()
    site.damage("django_session")

    told = site.restore()

    assert not people[0].tokens.exists()
    assert not is_rated(match_id)
    assert "may have come back" in told


def test_a_match_that_has_ended_since_stays_ended_with_its_record_and_ratings(site, people):
    match_id = dealt.play(dealt.match(*people), 4)
    site.back_up()
    dealt.play(match_id)
    heartbeat.beat()
    queue.run_due()
    Heartbeat.objects.update(at=timezone.now() - timedelta(hours=1))
    record, ratings = record_of(match_id), set(Rating.objects.values_list("player", "mu"))

    told = site.restore()
    heartbeat.beat()
    queue.run_due()

    assert record_of(match_id) == record
    assert games.replay(record).result == record["result"]
    assert set(Rating.objects.values_list("player", "mu")) == ratings != set()
    assert "may have come back" not in told


def test_a_match_that_was_voided_since_stays_void(site, people):
    match_id = dealt.play(dealt.match(*people))
    site.back_up()
    with changing(match_id) as change:
        rulings.void(change)

    site.restore()

    assert Match.objects.get().ending == "voided"


def test_only_a_match_that_is_wound_back_becomes_friendly(site, people):
    still, moved = dealt.match(people[0], cast.player("Cy")), dealt.match(*people)
    site.back_up()
    dealt.play(moved, 3)

    site.restore()

    assert (is_rated(still), is_rated(moved), told_why()) == (True, False, ["Ada", "Ben"])


@pytest.mark.parametrize("is_lost", [False, True])
def test_an_open_table_whose_secret_was_shown_gets_a_new_one(site, people, is_lost):
    table = open_table(people[0], Plan(game="whot", players=2)).id
    site.back_up()
    seating.join(table, people[1])
    shown = record_of(dealt.play(table))["proof"]["secret"]
    if is_lost:
        site.lose()

    site.restore()

    match = Match.objects.get()
    assert match.status == Status.OPEN
    assert match.secret != shown


def test_a_ticket_whose_table_is_forgotten_opens_no_second_one(site, people, time_machine):
    site.back_up()
    ticket = Ticket.new()
    signed = ticket.signed
    open_table(people[0], Plan(game="whot", players=2), ticket=Ticket.from_form(signed))

    site.restore()

    time_machine.move_to(timezone.now() + timedelta(seconds=2))
    assert Ticket.from_form(signed) is None
    assert Ticket.from_form(Ticket.new().signed)


def test_a_clock_that_a_restore_starts_neither_gains_nor_loses_the_downtime(
    site, people, staff, time_machine
):
    match_id = cast.match(*people, pace="live")
    sanctions.impose(staff, people[0], Penalty.BAN, timedelta(days=9))
    Heartbeat.objects.create(pk=1, at=timezone.now())
    with locks.running(is_server=True):
        site.command("backup", site.file)
    sanctions.lift(staff, people[0], Penalty.BAN)
    time_machine.move_to(timezone.now() + timedelta(days=1))

    site.restore()
    heartbeat.beat()

    seat = people[0].seats.get(match=match_id)
    assert timedelta(seconds=10) < seat.deadline - timezone.now() < timedelta(hours=1)


def test_ways_in_that_were_closed_since_stay_closed(site, people):
    ada, ben = people
    tokens.make(ada, "Revoked"), tokens.make(ben, "Kept")
    ended, lasting = cast.session_of(ada), cast.session_of(ben)
    EmailAddress.objects.create(user=ada, email="old@example.org", verified=True)
    ben.groups.add(Group.objects.get())
    Player.objects.filter(pk=ben.pk).update(is_staff=True)
    site.back_up()
    ada.tokens.all().delete()
    Session.objects.filter(pk=ended).delete()
    EmailAddress.objects.update(email="new@example.org")
    ada.set_password("a new password")
    ada.save()
    ben.groups.clear()
    Player.objects.update(is_staff=False)

    site.restore()

    ada.refresh_from_db(), ben.refresh_from_db()
    assert (ada.tokens.count(), ben.tokens.count()) == (0, 1)
    assert [it.pk for it in Session.objects.all()] == [lasting]
    assert ada.check_password("a new password")
    assert not EmailAddress.objects.exists()
    assert (ben.is_staff, ben.groups.count()) == (False, 0)


def test_names_that_were_changed_since_stay_changed(site, people):
    ada, ben = people
    site.back_up()
    naming.store(ben, "Björn")
    naming.store(ada, "Ben")

    site.restore()

    assert [Player.objects.named(it).get() for it in ("ben", "BJÖRN")] == [ada, ben]


def test_an_account_that_was_deleted_since_stays_deleted(site, people):
    match_id = dealt.match(*people)
    site.back_up()
    deletion.delete_account(people[0])

    site.restore()

    assert Player.objects.get(pk=people[0].pk).is_deleted
    assert Match.objects.get(pk=match_id).is_over


def test_bans_given_and_lifted_since_are_carried_over(site, people, staff):
    ada, ben = people
    sanctions.impose(staff, ben, Penalty.BAN, None)
    dealt.match(ada, cast.player("Cy"))
    site.back_up()
    sanctions.impose(staff, ada, Penalty.BAN, timedelta(days=1))
    sanctions.lift(staff, ben, Penalty.BAN)
    ends_at = restrictions.in_force(ada.pk, Penalty.BAN).ends_at

    site.restore()

    ada.refresh_from_db(), ben.refresh_from_db()
    assert (ada.is_active, ben.is_active) == (False, True)
    assert restrictions.in_force(ada.pk, Penalty.BAN).ends_at == ends_at
    assert ada.seats.get().stand_in


def test_a_sign_in_that_a_ban_ended_stays_ended_though_the_ban_is_over(site, people, staff):
    browsers = [cast.client_of(player) for player in people]
    site.back_up()
    sanctions.impose(staff, people[0], Penalty.BAN, None)
    sanctions.lift(staff, people[0], Penalty.BAN)

    site.restore()

    assert [get_user(browser).is_authenticated for browser in browsers] == [False, True]


def test_what_the_staff_and_players_shut_out_since_stays_out(site, people, staff):
    ada, ben = people
    said = {"match_id": dealt.match(*people), "room": "table", "author": ben}
    rude, _ = (Line.objects.create(**said, text=text) for text in ("Rude", "Kind"))
    site.back_up()
    SiteSettings.objects.create(pk=1, signup="closed", allows_guests=False, is_members_only=True)
    blocks.block(ada, ben), blocks.block(ada, cast.player("Cy"))
    identity.rename(staff, ben, "Benedict"), identity.rename(staff, ada, "Ben")
    Line.objects.filter(pk=rude.pk).update(is_hidden=True)

    for _ in range(2):
        site.restore()

        rules = admission.site_settings()
        assert (rules.signup, rules.allows_guests, rules.is_members_only) == ("closed", False, True)
        assert [it.username for it in blocks.block_list(ada)] == ["Benedict"]
        assert Player.objects.get(pk=ada.pk).username == "Ben"
        assert [it.text for it in Line.objects.filter(is_hidden=False)] == ["Kind"]


def shut_out(player, staff):
    player.set_password("a new password")
    player.save()
    sanctions.impose(staff, player, Penalty.BAN, None)


def is_shut_out(player):
    player.refresh_from_db()
    return not (player.is_active or player.tokens.exists() or player.check_password(cast.PASSWORD))


def test_a_second_restore_keeps_what_the_first_carried_over(site, people, staff, tmp_path):
    tokens.make(people[0], "Stolen")
    site.back_up()
    older = site.file.rename(tmp_path / "older.zip")
    session = cast.session_of(cy := cast.player("Cy"))
    tokens.make(cy, "Kept")
    site.back_up()
    shut_out(people[0], staff)
    site.command("restore", older, "--overwrite")

    told = site.restore()

    assert is_shut_out(people[0])
    assert (cy.tokens.count(), Session.objects.get().pk) == (1, session)
    assert "may have come back" in told


def test_a_second_restore_brings_back_no_password_that_the_first_did(site, people, staff, tmp_path):
    ada, ben = people
    site.back_up()
    older = site.file.rename(tmp_path / "older.zip")
    cast.player("Cy"), shut_out(ada, staff), naming.store(ada, "Adaeze")
    site.back_up()
    site.lose()
    site.command("restore", older)
    sanctions.impose(staff, ben, Penalty.BAN, None)

    site.restore()

    assert (is_shut_out(ada), ada.username) == (True, "Adaeze")
    assert restrictions.in_force(ben.pk, Penalty.BAN)


def test_a_clock_set_back_since_the_backup_loses_no_ban(site, people, staff, time_machine):
    tokens.make(people[0], "Stolen")
    site.back_up()
    time_machine.move_to(timezone.now() - timedelta(days=9))
    heartbeat.beat()
    shut_out(people[0], staff)

    site.restore()

    assert is_shut_out(people[0])


@pytest.mark.parametrize("mark", [b"", b"17\0\0", b"\xff", b"nan"])
def test_a_garbled_mark_of_the_last_start_counts_as_a_start(site, mark):
    (site.folder / sharing.START_MARK).write_bytes(mark)
    assert sharing.has_started_since(timezone.now())


@pytest.mark.parametrize("replaced", ["another site", "an earlier copy"])
def test_nothing_is_carried_over_from(site, people, replaced, tmp_path):
    connection.close()
    shutil.copy(site.database, tmp_path / "earlier")
    people[0].set_password("a new password")
    people[0].save()
    dealt.play(dealt.match(*people), 1)
    site.back_up()
    connection.close()
    shutil.copy(tmp_path / "earlier", site.database)
    Heartbeat.objects.create(pk=1, at=timezone.now() - timedelta(hours=1))
    if replaced == "another site":
        Player.objects.update(date_joined=timezone.now())

    told = site.restore()

    assert Player.objects.get(username="Ada").check_password("a new password")
    assert "may have come back" in told


def test_moving_a_stopped_site_changes_nothing(site, people):
    dealt.match(*people), open_table(people[0], Plan(game="whot", players=2))
    sharing.mark_start()
    Heartbeat.objects.create(pk=1, at=timezone.now())
    before = list(Match.objects.values("secret", "is_rated")), list(Notice.objects.all())
    site.command("backup", site.file)
    site.lose()

    told = site.command("restore", site.file)

    assert (list(Match.objects.values("secret", "is_rated")), list(Notice.objects.all())) == before
    assert "may have come back" not in told


@pytest.mark.parametrize("sign", ["the folder", "the host"])
def test_a_stopped_site_that_ran_again_is_not_taken_for_moved(site, people, sign):
    match_id = dealt.match(*people)
    site.command("backup", site.file)
    if sign == "the folder":
        sharing.mark_start()
    site.lose()

    site.restore(*["--ran-since"] * (sign == "the host"))

    assert not is_rated(match_id)


@pytest.mark.parametrize(("silence", "stays_rated"), [(1, False), (10, True)])
def test_a_backup_of_the_first_release_is_judged_by_its_heartbeat(
    site, people, silence, stays_rated
):
    match_id, taken_at = dealt.match(*people), timezone.now() - timedelta(days=1)
    Heartbeat.objects.create(pk=1, at=taken_at - timedelta(seconds=silence))
    connection.close()
    with zipfile.ZipFile(FIRST_RELEASE) as old, zipfile.ZipFile(site.file, "w") as archive:
        manifest = old.read(backups.MANIFEST)
        archive.writestr(zipfile.ZipInfo(backups.MANIFEST, taken_at.timetuple()[:6]), manifest)
        archive.write(site.database, DATABASE)
    site.lose()

    site.restore()

    assert is_rated(match_id) == stays_rated


def test_rows_are_copied_in_batches_to_the_last_one(site, monkeypatch, tmp_path):
    names = [cast.player(f"Player{number}").username for number in range(5)]
    monkeypatch.setattr(copying, "BATCH", 2)
    prepare(tmp_path / "other")
    with attached(tmp_path / "other" / DATABASE, "other") as other:
        copying.copy_rows("default", other)
        assert [it.username for it in Player.objects.using(other).order_by("pk")] == names


def test_a_site_and_a_restore_keep_each_other_out(site, people):
    site.back_up()
    with locks.running(is_server=False), pytest.raises(CommandError, match="running"):
        site.restore()
    with locks.stopped(), pytest.raises(CommandError, match="being restored"):
        site.command("serve", "--port", "0")


@pytest.mark.parametrize("migrate", [schema.migrate, lambda: call_command("migrate", verbosity=0)])
def test_a_database_is_backed_up_before_it_is_migrated_and_only_then(site, migrate):
    migrate()
    assert site.kept("*") == []
    site.go_back_to_the_first_release()
    before = MigrationRecorder(connection).migration_qs.count()

    migrate()

    [kept] = site.kept("*")
    assert query(kept, "SELECT count(*) FROM django_migrations") == [(before,)]
    assert MigrationRecorder(connection).migration_qs.count() > before


def test_a_database_that_cannot_be_backed_up_is_not_migrated(site):
    site.go_back_to_the_first_release()
    before = MigrationRecorder(connection).migration_qs.count()
    site.damage("chat_line")

    with pytest.raises(CommandError, match=r"Nothing was migrated.*damaged"):
        schema.migrate()

    assert MigrationRecorder(connection).migration_qs.count() == before


@pytest.mark.parametrize("command", ["serve --port 0", "migrate", "token Ada", "backup /nowhere"])
def test_a_newer_database_is_refused(site, command):
    MigrationRecorder(connection).record_applied("matches", "9999_future")
    with pytest.raises(CommandError, match=r"newer release.*9999_future"):
        site.command(*command.split())


def test_a_newer_database_can_be_replaced_with_a_backup(site, people):
    site.back_up()
    MigrationRecorder(connection).record_applied("matches", "9999_future")

    site.restore()

    assert site.command("token", "Ada").startswith("tt_")


def test_the_tables_of_an_uninstalled_game_are_not_newer_and_outlive_a_restore(site, people):
    MigrationRecorder(connection).record_applied("outbid", "0001_initial")
    connection.cursor().execute("CREATE TABLE outbid_purse (gold)")
    schema.migrate()
    site.back_up()

    site.restore()

    assert "outbid_purse" in connection.introspection.table_names()


def test_an_app_that_is_new_shows_in_the_migrations_of_an_older_one(site):
    """Or an earlier release would take it for an uninstalled game, and start on its database."""
    site.go_back_to_the_first_release()
    loader = MigrationLoader(connection)
    older = {app for app, _ in loader.applied_migrations}
    leaves = [leaf for leaf in loader.graph.leaf_nodes() if leaf[0] in older]
    reached = {app for leaf in leaves for app, _ in loader.graph.forwards_plan(leaf)}
    assert reached == loader.migrated_apps


def test_a_few_daily_backups_are_kept_and_none_of_an_empty_site(site, time_machine):
    time_machine.move_to("2030-01-01 12:00 +0000")
    backups.take_daily()
    assert site.kept("*") == []
    cast.player("Ada")

    for _ in range(14):
        backups.take_daily()
        time_machine.shift(timedelta(hours=12))

    assert [it.name for it in site.kept("*")] == [f"daily-2030-01-0{n}.zip" for n in range(4, 9)]


def test_a_daily_backup_needs_no_write_lock(site, people):
    with closing(sqlite3.connect(site.database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("DELETE FROM accounts_player")
        backups.take_daily()

    assert query(site.kept("daily-*")[0], "SELECT count(*) FROM accounts_player") == [(2,)]


def test_a_password_can_be_changed_before_the_first_start_after_an_upgrade(site, monkeypatch):
    site.go_back_to_the_first_release()
    monkeypatch.setattr("getpass.getpass", lambda prompt: "another long walk")
    site.command("changepassword", "Ada")
    assert Player.objects.get(username="Ada").check_password("another long walk")


def test_a_restore_keeps_what_was_ruled_in_tournaments(site, people, staff):
    played = running.started(staff.actor, people, rounds=1)
    rude = running.organised(staff.actor, people, name="Rude")
    site.back_up()
    tournament_rulings.end_round(staff, played)
    tournament_rulings.remove(staff, rude, people[1].entries.get(tournament=rude).pk)
    tournament_rulings.rename(staff, rude, "Polite")
    tournament_rulings.cancel(staff, rude)
    queue.run_due()

    assert "tables ended early (1), tournament rulings (3)" in site.restore()

    queue.run_due()
    assert running.points(played) == {"Ada": 0.5, "Ben": 0.5}
    tournament = tournament_states.load(rude).tournament
    assert (tournament.name, tournament.status) == ("Polite", "cancelled")
    assert (running.presence(rude), tournament.rulings.count()) == ({"Ada": "present"}, 3)
