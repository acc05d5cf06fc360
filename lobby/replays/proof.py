"""Checks a record: its deal, every move, the result and the signature. See docs/records.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

import games
from games import RecordError
from games.core.i18n import Text, _, ngettext, pgettext, plazy, translated
from games.core.places import places, with_absent_last
from games.core.words import listed
from lobby.matches import deal, signatures
from lobby.refusals import Invalid
from lobby.replays.fields import Proof, SiteRecord, site_record
from lobby.replays.timeline import Timeline

_ALWAYS_SIGNED = {*SiteRecord.__struct_fields__, "started_at", "ended_at"} - {"signature"}
"""So that none of these can be added to a record that was signed without it."""

_SIGNATURE = plazy("proof", "Signature")
_RESULT = plazy("proof", "Result")


@translated
@dataclass(frozen=True)
class Finding:
    subject: Text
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
    is_authentic: bool
    """Whether the site whose key was given signed it."""

    @property
    def summary(self) -> str:
        if self.is_authentic and self.record.seeded:
            return _("The site signed this record, but its deal is not proved")
        if self.is_authentic:
            return _("This record checks out")
        if self.record.proof:
            return _("The deal holds, but the players and the result are not proved")
        return _("This record has no proof")

    @property
    def seating(self) -> list[SeatedPlayer]:
        record = self.record
        if record.proof is None:
            return []
        is_given = record.proof.seating == "given"
        order = (
            range(record.players) if is_given else deal.seating(str(record.seed), record.players)
        )
        return [
            SeatedPlayer(seat, record.name(seat), arrival + 1, record.proof.words[arrival])
            for seat, arrival in enumerate(order)
        ]


def verify(data: Mapping[str, Any], site_key: str | None) -> Verdict:
    """Raises a `RecordError` at the first thing that does not hold.

    `site_key` must come from the site, since anyone can sign a record with a key of their own.
    """
    record = site_record(data)
    verdict = verify_stored(record, site_key)
    # Last, because the other checks can name the move or field that was changed.
    if signature := record.signature:
        fields = _ALWAYS_SIGNED.union(signature.fields)
        if not signatures.is_signed_by(signature.key, signature.value, data, fields):
            raise RecordError(
                _(
                    "The signature does not fit: the record was edited after it was signed. "
                    "Download it again from its site."
                )
            )
    return verdict


def verify_stored(
    record: SiteRecord, site_key: str | None, play: Callable[[SiteRecord], Timeline] = Timeline.of
) -> Verdict:
    """For a record whose signature is known to fit: the site's own, or an upload that it took."""
    is_authentic = record.signature is not None and record.signature.key == site_key
    # The deal comes first: with a changed seed, the moves would fail for a misleading reason.
    dealt = _check_deal(record, record.proof) if record.proof else [_check_no_deal(record)]
    timeline = play(record)
    moves = ngettext(
        "{count} move replayed, and none is refused.",
        "{count} moves replayed, and none is refused.",
        timeline.length,
    )
    if not is_authentic:
        moves += " " + _(
            "That shows them to be legal, not that they are the ones that were played."
        )
    findings = [
        _describe_signature(record, site_key),
        *dealt,
        Finding(pgettext("proof", "Moves"), moves),
        _check_result(record, timeline.table_at(timeline.length), is_authentic),
    ]
    return Verdict(record, timeline, findings, is_authentic)


def _describe_signature(record: SiteRecord, site_key: str | None) -> Finding:
    if record.signature is None:
        cause = _("There is none.")
    elif site_key is None:
        cause = _("It fits the key that the file itself gives, which anyone could have made.")
    elif record.signature.key != site_key:
        cause = _("It was made with a key that is not this site's, by another site or by anyone.")
    else:
        text = _("The site signed these names, moves and result, and none has been changed since.")
        return Finding(_SIGNATURE, text)
    so = _("So who played, which moves they made and who won are only the file's word.")
    return Finding(_SIGNATURE, f"{cause} {so}", is_proved=False)


def _check_no_deal(record: SiteRecord) -> Finding:
    if record.seeded:
        text = _("The player chose this match's seed, and so could know every card and roll.")
        return Finding(pgettext("proof", "Deal"), text, is_proved=False)
    if record.ending:
        raise RecordError(_("The field proof is missing. A record with an ending always has it."))
    text = _("The record is not from a site and has no proof, so its seed could be any.")
    return Finding(pgettext("proof", "Deal"), text, is_proved=False)


def _check_deal(record: SiteRecord, proof: Proof) -> list[Finding]:
    if record.ending is None:
        raise RecordError(_("The field ending is missing. A record with a proof always has it."))
    if record.seeded:
        raise RecordError(_("The field seeded replaces the deal, so the proof does not hold."))
    if record.position is not None:
        raise RecordError(_("The field position replaces the deal, so the proof does not hold."))
    if deal.commitment(proof.secret) != proof.commitment:
        raise RecordError(_("The hash of proof.secret is not proof.commitment. One was changed."))
    try:
        words = [deal.check_word(word) for word in proof.words]
    except Invalid as error:
        raise RecordError(
            _("The field proof.words cannot be right. {error}", error=error)
        ) from error
    if deal.seed(proof.secret, words) != record.seed:
        if deal.seed(proof.secret, [normalize("NFC", word) for word in words]) == record.seed:
            raise RecordError(
                _(
                    "The accents in proof.words were split from their letters, as some editors do, "
                    "which changes the hash. Download the record again."
                )
            )
        raise RecordError(
            _("The seed is not the hash of the secret and the words. One was changed.")
        )
    given = sum(map(bool, words))
    seed = (
        ngettext(
            "It is the hash of the secret and {count} word from the players.",
            "It is the hash of the secret and {count} words from the players.",
            given,
        )
        if given
        else _(
            "It is the hash of the secret, but no player gave a word. So the deal was not "
            "altered during play, but the server could have picked it."
        )
    )
    findings = [
        Finding(
            pgettext("proof", "Commitment"),
            _("It is the hash of the secret that the record reveals."),
        ),
        Finding(pgettext("proof", "Seed"), seed, is_proved=bool(given)),
    ]
    if proof.seating == "given":
        text = _("The order of play was arranged beforehand, and was not drawn from the seed.")
        findings.append(Finding(pgettext("proof", "Seating"), text, is_proved=False))
    return findings


def _check_result(record: SiteRecord, table: games.Table, is_authentic: bool) -> Finding:
    ending, result = record.ending, record.result
    source = (
        pgettext("nominative", "The site") if is_authentic else pgettext("nominative", "The file")
    )
    # When the last person resigns against a stand-in, the game ends and yet nobody wins the match.
    is_cut_short = ending == "declared" or (ending == "aborted" and not record.stand_ins)
    if is_cut_short and table.result:
        raise RecordError(
            _("The ending is '{ending}', but the moves play the game to its end.", ending=ending)
        )
    if ending in ("aborted", "voided"):
        if result:
            raise RecordError(
                _("The ending is '{ending}', so the result must be null.", ending=ending)
            )
        text = (
            _("{source} says that the match was called off.", source=source)
            if ending == "aborted"
            else _("{source} says that the match was voided by the staff.", source=source)
        )
        return Finding(_RESULT, text, is_proved=False)
    if ending == "declared":
        if not result or result != places([(place,) for place in result]):
            raise RecordError(
                _("The ending is 'declared', so the result must give each seat a place.")
            )
        text = _(
            "{source} says that the staff declared it: {who_won}",
            source=source,
            who_won=_winners(record, result),
        )
        return Finding(_RESULT, text, is_proved=False)
    if table.result is None:
        if ending or result:
            raise RecordError(_("The record gives a result, but its moves do not end the game."))
        return Finding(_RESULT, _("There is none yet: the game is not over."), is_proved=False)
    by_play = table.result
    due = with_absent_last(by_play, record.stand_ins, table.state.left)
    if (record.ending or record.result) and record.result != due:
        raise RecordError(
            _("The result is {stated}, but the moves give {due}.", stated=result, due=due)
            if result
            else _("The result is missing, but the moves give {due}.", due=due)
        )
    who_won = _winners(record, due)
    if due == by_play:
        text = (
            _("It follows from the moves: {who_won}", who_won=who_won)
            if is_authentic
            else _("By the file's moves and names: {who_won}", who_won=who_won)
        )
        return Finding(_RESULT, text, is_proved=is_authentic)
    text = _(
        "By the moves, {who_won_the_game} {source} says that a bot was standing in "
        "for {names}, which means the last place. So {who_won}",
        who_won_the_game=_winners(record, by_play),
        source=source,
        names=listed(map(record.name, sorted(set(record.stand_ins)))),
        who_won=who_won,
    )
    return Finding(_RESULT, text, is_proved=False)


def _winners(record: SiteRecord, result: list[int]) -> str:
    winners = [record.name(seat) for seat, place in enumerate(result) if place == 1]
    if len(winners) == record.players:
        return _("it was a draw.")
    return ngettext("{names} won.", "{names} won.", len(winners), names=listed(winners))
