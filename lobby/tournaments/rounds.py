"""From one round to the next, and to the podium.

What comes next is worked out with no lock, and stored only if what it rests on still holds.
"""

from collections.abc import Sequence
from dataclasses import replace

from django.utils import timezone

import games
from lobby.access import blocks
from lobby.tournaments import news, pairing, states, tasks, writing
from lobby.tournaments.models import Format, Round, Status, Table, Tournament
from lobby.tournaments.states import TournamentState
from lobby.tournaments.writing import changing
from lobby.work import processes

LARGEST_SMALL_FIELD = 32
"""A larger one is paired in another process."""
PODIUM = 3
PAIRINGS_TRIED = 3


def advance(tournament_id: str, *, in_another_process: bool = False) -> None:
    """Do whatever the results now call for. It is safe to call at any time."""
    for tries_left in reversed(range(PAIRINGS_TRIED)):
        tournament = writing.find(tournament_id)
        if tournament.status == Status.FINISHED:
            _follow_ruling(tournament)
        if tournament.status != Status.RUNNING or tournament.game not in games.names():
            return
        is_playing = Table.objects.filter(round__tournament=tournament, is_over=False).exists()
        if is_playing and tournament.format != Format.KNOCKOUT:
            return
        is_large = tournament.entrants.count() > LARGEST_SMALL_FIELD
        if is_large and not is_playing and not in_another_process:
            tasks.ADVANCE_LARGE.schedule(tournament_id)
            return
        state = states.state_of(tournament)
        if replays := pairing.replays(state.draw):
            _add_replays(state, replays)
            return
        if is_playing or not all(it.is_over for it in state.rounds[-1:]):
            return
        draw = _with_blocks(state)
        if in_another_process:
            following = processes.BACKGROUND.run(pairing.next_round, draw)
        else:
            following = pairing.next_round(draw)
        # In the end, comings and goings are let pass, or one restless entrant could hold up all.
        if _store(state, following, is_strict=bool(tries_left)):
            return


def _with_blocks(state: TournamentState) -> pairing.Draw:
    of_player = {it.player_id: pk for pk, it in state.entrants.items()}
    pairs = (
        frozenset((of_player[one], of_player[other])) for one, other in blocks.among(of_player)
    )
    return replace(state.draw, blocks=frozenset(pairs))


def _store(state: TournamentState, following: pairing.Round | None, *, is_strict: bool) -> bool:
    """False if the tournament has changed, so that the pairing must be done again."""
    podium = {} if following else _podium(state)
    with changing(state.tournament.pk) as tournament:
        if is_strict and tournament.revision != state.tournament.revision:
            return False
        if not _is_as_far_as(tournament, state):
            return True  # Another worker came first.
        if following is None:
            tournament.status, tournament.ended_at = Status.FINISHED, timezone.now()
            tournament.is_paused = False
            _note_podium(tournament, podium)
            news.tell_all(tournament, news.News.FINISHED)
        elif not tournament.is_paused:
            number = len(state.rounds) + 1
            round_ = tournament.rounds.create(number=number, byes=list(following.byes))
            _add_tables(round_, following.tables, after=0)
            if number == 1:
                news.tell_all(tournament, news.News.BEGUN)
            if following.byes:
                news.tell_all(tournament, news.News.BYE, number)
    return True


def _add_replays(state: TournamentState, replays: Sequence[pairing.Table]) -> None:
    with changing(state.tournament.pk) as tournament:
        if _is_as_far_as(tournament, state):
            last = state.rounds[-1]
            _add_tables(tournament.rounds.get(number=last.number), replays, len(last.tables))


def _is_as_far_as(tournament: Tournament, state: TournamentState) -> bool:
    """Whether it is running, with no round and no table that the state lacks."""
    tables = Table.objects.filter(round__tournament=tournament).count()
    known = sum(len(it.tables) for it in state.rounds)
    return tournament.status == Status.RUNNING and tables == known


def _add_tables(round_: Round, tables: Sequence[pairing.Table], after: int) -> None:
    Table.objects.bulk_create(
        Table(round=round_, number=number, entrants=list(table.players))
        for number, table in enumerate(tables, after + 1)
    )
    tasks.TEND_TABLE.schedule(round_.tournament_id)


def _follow_ruling(finished: Tournament) -> None:
    podium = _podium(states.state_of(finished))
    with changing(finished.pk) as tournament:
        _note_podium(tournament, podium)


def _podium(state: TournamentState) -> dict[int, int]:
    """Places by entrants' ids. One who never sat down to a result has none."""
    played = {pk for table in state.draw.tables() for pk in table.places or ()}
    best = [it for it in state.standings if it.place <= PODIUM and it.player in played]
    return {it.player: it.place for it in best}


def _note_podium(tournament: Tournament, podium: dict[int, int]) -> None:
    tournament.entrants.exclude(podium_place=None).update(podium_place=None)
    for place in set(podium.values()):
        placed = [pk for pk, it in podium.items() if it == place]
        tournament.entrants.filter(pk__in=placed).update(podium_place=place)
