"""Works out the regions of the lobby, for any number of viewers from one reading of its lists."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Self

from django.db.models import QuerySet
from msgspec import Struct, structs

from games.core.i18n import current_language
from lobby.access.admission import site_settings
from lobby.access.models import Signup
from lobby.accounts.models import Player
from lobby.boards.regions import Region, Regions, by_id
from lobby.boards.registry import presenters
from lobby.languages import active
from lobby.matches import joining
from lobby.matches.models import Match, Pace
from lobby.tables import lists
from lobby.tables.terms import Terms


class Viewer(Struct, frozen=True):
    """All that makes one person's lobby differ from another's."""

    player_id: int | None
    is_member: bool
    game: str
    pace: str
    language: str

    @classmethod
    def of(cls, player: Player | None, game: str = "", pace: str = "") -> Self:
        """A filter that names no game or pace of this site is left off."""
        return cls(
            player.pk if player else None,
            player is not None and not player.is_guest,
            game if game in presenters() else "",
            pace if pace in Pace.values else "",
            current_language(),
        )


class Summary(Struct, frozen=True):
    match_id: str
    title: str
    cover: str
    names: tuple[str, ...]
    terms: Terms

    @classmethod
    def of(cls, row: lists.Row) -> Self:
        names = tuple(str(seat.shown_name) for seat in row.seats)
        return cls(row.match.pk, row.match.title, row.cover, names, row.terms)


class OpenTables(Region, frozen=True):
    macro = "tables/lobby/lists.jinja#open_tables"
    rows: tuple[str, ...]
    is_filtered: bool
    is_member: bool
    is_signup_open: bool


class OpenTable(Region, frozen=True):
    macro = "tables/lobby/lists.jinja#open_table"
    summary: Summary
    size: int
    commitment: str
    asks_for_setup: bool
    is_own: bool = False
    is_followed: bool = False
    needs_account: bool = False


class MatchesToWatch(Region, frozen=True):
    macro = "tables/lobby/lists.jinja#matches_to_watch"
    rows: tuple[str, ...]


class MatchToWatch(Region, frozen=True):
    macro = "tables/lobby/lists.jinja#match_to_watch"
    summary: Summary


Source = Callable[[Collection[Viewer]], Mapping[Viewer, Sequence[Region]]]
slot_sources: list[Source] = []
"""An app that shows regions in one of the lobby's slots adds the function that gives them."""
followed_sources: list[Callable[[Collection[int], QuerySet[Match]], Mapping[int, set[str]]]] = []
"""Each says, for each of these players, at which of these tables someone whom they follow sits."""


def regions_for(viewers: Collection[Viewer]) -> dict[Viewer, Regions]:
    """The queries grow with the filters and languages in use, and not with the viewers."""
    found: dict[Viewer, list[Region]] = {viewer: [] for viewer in viewers}
    for language in {viewer.language for viewer in viewers}:
        readers = [viewer for viewer in viewers if viewer.language == language]
        with active.override(language):
            for source in (public_lists, *slot_sources):
                for viewer, regions in source(readers).items():
                    found[viewer] += regions
    return {viewer: by_id(regions) for viewer, regions in found.items()}


def public_lists(viewers: Collection[Viewer]) -> dict[Viewer, list[Region]]:
    by_filter = defaultdict(list)
    for viewer in viewers:
        by_filter[viewer.game, viewer.pace].append(viewer)
    found: dict[Viewer, list[Region]] = defaultdict(list)
    for (game, pace), alike in by_filter.items():
        for viewer, regions in (*_open_tables(alike, game, pace), *_to_watch(alike, game, pace)):
            found[viewer] += regions
    return found


def _open_tables(
    viewers: list[Viewer], game: str, pace: str
) -> Iterator[tuple[Viewer, list[Region]]]:
    """A table that would refuse a viewer is left out, whatever the reason, so no block shows."""
    for_all, followed = lists.open_tables(game, pace), _followed(viewers, game, pace)
    usual = [row.match.pk for row in for_all]
    further = set().union(*followed.values()).difference(usual)
    tables = {
        row.match.pk: (_open_table(row), {seat.player_id for seat in row.seats if seat.player_id})
        for row in (*for_all, *(lists.newest_first(further) if further else ()))
    }
    refused = joining.refused({viewer.player_id for viewer in viewers}, list(tables))
    site = site_settings()
    is_signup_open = site.signup == Signup.OPEN
    for viewer in viewers:
        rows, order = [], usual
        if first := followed.get(viewer.player_id, set()):
            order = [pk for pk in tables if pk in first] + [pk for pk in usual if pk not in first]
        for match_id in order:
            table, seated = tables[match_id]
            if viewer.player_id in seated:
                rows.append(structs.replace(table, is_own=True))
            elif match_id in refused[viewer.player_id]:
                continue
            elif match_id in first:
                rows.append(structs.replace(table, is_followed=True))
            else:
                may_sit = viewer.is_member or site.allows_guests
                rows.append(table if may_sit else structs.replace(table, needs_account=True))
        ids = tuple(row.id for row in rows)
        frame = OpenTables("open-tables", ids, bool(game or pace), viewer.is_member, is_signup_open)
        yield viewer, [frame, *rows]


def _followed(viewers: list[Viewer], game: str, pace: str) -> dict[int | None, set[str]]:
    members = [it.player_id for it in viewers if it.is_member and it.player_id]
    found: defaultdict[int | None, set[str]] = defaultdict(set)
    for source in followed_sources:
        for player_id, match_ids in source(members, lists.waiting(game, pace)).items():
            found[player_id] |= match_ids
    return found


def _open_table(row: lists.Row) -> OpenTable:
    match = row.match
    return OpenTable(
        f"open-{match.pk}", Summary.of(row), match.size, match.commitment, row.asks_for_setup
    )


def _to_watch(viewers: list[Viewer], game: str, pace: str) -> Iterator[tuple[Viewer, list[Region]]]:
    chosen = lists.to_watch({viewer.player_id for viewer in viewers}, game, pace)
    matches = {
        row.match.pk: MatchToWatch(f"watch-{row.match.pk}", Summary.of(row))
        for row in lists.newest_first(set().union(*chosen.values()))
    }
    for viewer in viewers:
        rows = [row for match_id, row in matches.items() if match_id in chosen[viewer.player_id]]
        yield viewer, [MatchesToWatch("to-watch", tuple(row.id for row in rows)), *rows]
