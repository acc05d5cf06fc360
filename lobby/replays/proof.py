"""Checks a record: the commitment, the seed, every move and the result. See docs/records.md."""

from collections.abc import Callable
from dataclasses import dataclass
from unicodedata import normalize

import games
from games import RecordError
from games.core.places import places, with_absent_last
from games.core.words import counted, listed
from lobby.matches import deal
from lobby.refusals import Invalid
from lobby.replays.fields import Proof, SiteRecord
from lobby.replays.timeline import Timeline


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    is_proved: bool = True
    """False for what the record merely states, or leaves out."""


@dataclass(frozen=True)
class SeatedPlayer:
    seat: int
    name: str
    arrival: int
    """1 for the first to sit down."""
    word: str


@dataclass(frozen=True)
class Verdict:
    record: SiteRecord
    timeline: Timeline
    findings: list[Finding]

    @property
    def seating(self) -> list[SeatedPlayer]:
        record = self.record
        if record.proof is None:
            return []
        return [
            SeatedPlayer(seat, record.name(seat), arrival + 1, record.proof.words[arrival])
            for seat, arrival in enumerate(deal.seating(str(record.seed), record.players))
        ]


def verify(record: SiteRecord, play: Callable[[SiteRecord], Timeline] = Timeline.of) -> Verdict:
    """Raises a `RecordError` at the first thing that does not hold."""
    # The deal comes first: with a changed seed, the moves would fail for a misleading reason.
    findings = _check_deal(record, record.proof) if record.proof else [_check_no_deal(record)]
    timeline = play(record)
    moves = Finding("Moves", f"{counted(timeline.length, 'move')} replayed, and none is refused.")
    result = _check_result(record, timeline.table_at(timeline.length))
    return Verdict(record, timeline, [*findings, moves, result])


def _check_no_deal(record: SiteRecord) -> Finding:
    if record.ending:
        raise RecordError("The field proof is missing. A record with an ending always has it.")
    text = "The record is not from a site and has no proof, so its seed could be any."
    return Finding("Deal", text, is_proved=False)


def _check_deal(record: SiteRecord, proof: Proof) -> list[Finding]:
    if record.ending is None:
        raise RecordError("The field ending is missing. A record with a proof always has it.")
    if record.position is not None:
        raise RecordError("The field position replaces the deal, so the proof does not hold.")
    if deal.commitment(proof.secret) != proof.commitment:
        raise RecordError("The hash of proof.secret is not proof.commitment. One was changed.")
    try:
        words = [deal.check_word(word) for word in proof.words]
    except Invalid as error:
        raise RecordError(f"The field proof.words cannot be right. {error}") from error
    if deal.seed(proof.secret, words) != record.seed:
        if deal.seed(proof.secret, [normalize("NFC", word) for word in words]) == record.seed:
            raise RecordError(
                "The accents in proof.words were split from their letters, as some editors do, "
                "which changes the hash. Download the record again."
            )
        raise RecordError("The seed is not the hash of the secret and the words. One was changed.")
    given = sum(map(bool, words))
    seed = (
        f"It is the hash of the secret and {counted(given, 'word')} from the players."
        if given
        else "It is the hash of the secret, but no player gave a word. So the deal was not "
        "altered during play, but the server could have picked it."
    )
    return [
        Finding("Commitment", "It is the hash of the secret that the record reveals."),
        Finding("Seed", seed, is_proved=bool(given)),
    ]


def _check_result(record: SiteRecord, table: games.Table) -> Finding:
    ending, result = record.ending, record.result
    if ending in ("declared", "aborted") and table.result:
        raise RecordError(f"The ending is {ending!r}, but the moves play the game to its end.")
    if ending in ("aborted", "voided"):
        if result:
            raise RecordError(f"The ending is {ending!r}, so the result must be null.")
        how = "called off" if ending == "aborted" else "voided by the staff"
        return Finding("Result", f"The record says that the match was {how}.", is_proved=False)
    if ending == "declared":
        if not result or result != places([(place,) for place in result]):
            raise RecordError(
                "The ending is 'declared', so the result must give each seat a place."
            )
        text = f"The record says that the staff declared it: {_winners(record, result)}"
        return Finding("Result", text, is_proved=False)
    if table.result is None:
        if ending or result:
            raise RecordError("The record gives a result, but its moves do not end the game.")
        return Finding("Result", "There is none yet: the game is not over.", is_proved=False)
    return _check_played_out(record, table.result, table.state.left)


def _check_played_out(record: SiteRecord, by_play: list[int], left: list[int]) -> Finding:
    due = with_absent_last(by_play, record.stand_ins, left)
    if (record.ending or record.result) and record.result != due:
        stated = record.result or "missing"
        raise RecordError(f"The result is {stated}, but the moves give {due}.")
    if due == by_play:
        return Finding("Result", f"It follows from the moves: {_winners(record, due)}")
    absent = listed(map(record.name, sorted(set(record.stand_ins))))
    text = (
        f"By the moves, {_winners(record, by_play)} The record says that a bot was standing in "
        f"for {absent}, which means the last place. So {_winners(record, due)}"
    )
    return Finding("Result", text, is_proved=False)


def _winners(record: SiteRecord, result: list[int]) -> str:
    winners = [record.name(seat) for seat, place in enumerate(result) if place == 1]
    return "it was a draw." if len(winners) == record.players else f"{listed(winners)} won."
