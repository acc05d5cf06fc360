"""What a table's page shows until its match starts."""

from games.core.i18n import _
from lobby.accounts import names
from lobby.boards.regions import Region
from lobby.boards.registry import presenter_of
from lobby.matches import hosting
from lobby.matches.models import Status
from lobby.matches.states import Chair, MatchState
from lobby.tables.forms import bot_levels
from lobby.tables.terms import Terms


class WaitingRoom(Region, frozen=True, kw_only=True):
    title: str
    cover: str
    terms: Terms
    is_private: bool
    admits_programs: bool
    chairs: tuple[Chair, ...]
    own: Chair | None
    host_id: int | None
    """None where the match was arranged: such a table has no host, and nobody gets up."""
    is_open: bool
    is_host: bool
    is_calling: bool
    kept_seats: tuple[str, ...]
    free_seats: int
    """Those that are kept for nobody."""
    can_start_early: bool
    can_remove: bool
    can_start: bool
    """The table is full, and waits for the viewer."""
    can_rearrange: bool
    has_given_order: bool
    bot_levels: tuple[tuple[str, str], ...]
    csrf_token: str
    macro = "tables/waiting_room.jinja#waiting_room"


def waiting_room(match_state: MatchState, viewer_id: int | None, csrf_token: str) -> WaitingRoom:
    host_id = None if match_state.is_arranged else match_state.host_id
    chairs, is_host = match_state.chairs, host_id is not None and viewer_id == host_id
    kept = kept_seats(match_state, viewer_id)
    return WaitingRoom(
        "waiting-room",
        title=match_state.rules.title,
        cover=presenter_of(match_state.game).cover,
        terms=Terms.of(match_state, is_rated=match_state.is_rated).with_holidays(chairs),
        is_private=match_state.is_private,
        admits_programs=not (match_state.people_only or match_state.needs_everyone),
        chairs=tuple(chairs),
        own=match_state.chair_of(viewer_id),
        host_id=host_id,
        is_open=match_state.status == Status.OPEN,
        is_host=is_host,
        is_calling=match_state.call_ends_at is not None,
        kept_seats=kept,
        free_seats=match_state.size - len(chairs) - len(kept),
        can_start_early=not kept and len(chairs) in match_state.rules.players,
        can_remove=is_host and not match_state.needs_everyone,
        can_start=is_host and len(chairs) == match_state.size and not match_state.call_ends_at,
        can_rearrange=is_host and hosting.can_be_rearranged(match_state),
        has_given_order=match_state.has_given_order,
        bot_levels=tuple(bot_levels()),
        csrf_token=csrf_token,
    )


def kept_seats(match_state: MatchState, viewer_id: int | None) -> tuple[str, ...]:
    """Only those at the table read who is invited. One invited across a block must not."""
    is_at_table = viewer_id == match_state.host_id or match_state.chair_of(viewer_id)
    if not is_at_table and not match_state.needs_everyone:
        return (_("Kept for an invited player"),) * len(match_state.kept_for)
    invited = sorted(map(names.shown, match_state.kept_for.values()))
    return tuple(_("Kept for {name}", name=name) for name in invited)
