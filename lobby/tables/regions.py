"""The site's own regions of a table's page. templates/tables/ draws each from its value alone."""

from datetime import datetime

from msgspec import Struct

from lobby.boards.regions import Region
from lobby.boards.sight import Avatar
from lobby.matches.deal import Ticket
from lobby.tables.terms import Terms


class Stage(Region, frozen=True, kw_only=True):
    """All that lies on the felt. Scripts and style sheets read the page's state from it."""

    revision: int
    version: int
    status: str
    is_seated: bool
    is_in_game: bool
    is_own_turn: bool
    has_won: bool
    parts: tuple[str, ...]
    macro = "tables/regions.jinja#stage"


class Clock(Struct, frozen=True):
    label: str
    deadline: datetime
    reserve_seconds: int
    time_left: str
    """For a page with no script to count down."""
    nights: tuple[tuple[datetime, datetime], ...]
    """From when to when it will stand still."""


class Prompt(Region, frozen=True):
    sentence: str
    clock: Clock | None
    macro = "tables/regions.jinja#prompt"


class StandInNotice(Region, frozen=True):
    can_take_back: bool
    was_silent: bool
    csrf_token: str
    macro = "tables/regions.jinja#stand_in_notice"


class OpenRequest(Region, frozen=True, kw_only=True):
    proposal_id: int
    question: str
    terms: Terms | None
    """With a new pace, all that the players would be agreeing to."""
    progress: str
    """Who asked, and who has yet to agree."""
    is_asked: bool
    is_own: bool
    can_decline: bool
    csrf_token: str
    macro = "tables/regions.jinja#open_request"


class PauseNotice(Region, frozen=True):
    csrf_token: str
    macro = "tables/regions.jinja#pause_notice"


class SilenceNotice(Region, frozen=True):
    sentence: str
    has_options: bool
    macro = "tables/regions.jinja#silence_notice"


class NewsFlash(Region, frozen=True):
    sentence: str
    macro = "tables/regions.jinja#news_flash"


class MoveForm(Region, frozen=True):
    fields: str
    macro = "tables/regions.jinja#move_form"


class CommandBar(Region, frozen=True):
    example: str
    is_practice: bool
    fields: str
    has_undo: bool = False
    macro = "tables/regions.jinja#command_bar"


class UndoButton(Region, frozen=True):
    can_ask: bool
    fields: str
    macro = "tables/regions.jinja#undo_button"


class Watching(Region, frozen=True):
    sentence: str = ""
    """For a viewer who has more to be told than that they are watching."""
    macro = "tables/regions.jinja#watching"


class ListedSeat(Struct, frozen=True):
    who: Avatar
    is_member: bool
    status_id: str


class SeatList(Region, frozen=True):
    game: str
    seats: tuple[ListedSeat, ...]
    terms: Terms
    macro = "tables/regions.jinja#seat_list"


class SeatStatus(Region, frozen=True):
    """Apart from its list, as every turn changes two of them."""

    remark: str
    is_on_turn: bool
    macro = "tables/regions.jinja#seat_status"


class Standing(Struct, frozen=True):
    who: Avatar
    place: int
    remark: str
    """The score, or why the seat's score does not count."""


class Ending(Region, frozen=True, kw_only=True):
    match_id: str
    headline: str
    explanation: str
    score_label: str
    standings: tuple[Standing, ...]
    changes_ratings: bool
    rematch_ticket: Ticket | None
    """None for a spectator."""
    rematch_terms: Terms
    rematch_id: str
    next_game: str = ""
    """Its title, where the rematch is at another game."""
    has_other_games: bool = False
    """Whether any other suits this many players."""
    is_part_of_evening: bool = False
    origin: str = ""
    """The path of the page that arranged the match."""
    setup_noun: str
    """What a player brings to this game, and may want to change for the rematch."""
    is_guest: bool
    can_be_reviewed: bool = False
    csrf_token: str
    macro = "tables/ending.jinja#ending"
