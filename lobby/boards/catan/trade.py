"""The open offer and its answers, as one viewer takes part in them."""

from collections.abc import Mapping

from msgspec import Struct

from lobby.boards.sight import Sight

_REPLIES = {"accept": "accepted", "decline": "declined", "counter": "countered"}


class Answer(Struct, frozen=True):
    seat: int
    name: str
    reply: str
    """ "accepted", "declined", "countered" or "deciding"."""
    give: Mapping[str, int]
    take: Mapping[str, int]
    """A counter's terms, as the offer's maker would give and take."""
    confirm: str
    """The maker's move to close this deal, if it is one."""
    can_confirm: bool


class Offer(Struct, frozen=True):
    number: int
    seat: int
    maker: str
    give: Mapping[str, int]
    take: Mapping[str, int]
    answers: list[Answer]
    can_withdraw: bool
    can_answer: bool
    can_accept: bool


def open_offer(sight: Sight) -> Offer | None:
    offer, legal = sight.view["offer"], sight.legal_moves
    if offer is None:
        return None
    number, can_withdraw = offer["number"], "withdraw" in legal
    answers = []
    for seat, answer in enumerate(offer["answers"]):
        if seat == offer["seat"] or seat in sight.view["left"]:
            continue
        reply = _REPLIES[answer["reply"]] if answer else "deciding"
        confirm = f"confirm {number} with {seat}"
        answers.append(
            Answer(
                seat,
                sight.names.subject(seat),
                reply,
                give=answer["take"] if reply == "countered" else {},
                take=answer["give"] if reply == "countered" else {},
                confirm=confirm if can_withdraw and reply in ("accepted", "countered") else "",
                can_confirm=confirm in legal,
            )
        )
    return Offer(
        number,
        offer["seat"],
        sight.names.subject(offer["seat"]),
        offer["give"],
        offer["take"],
        answers,
        can_withdraw,
        can_answer=f"decline {number}" in legal,
        can_accept=f"accept {number}" in legal,
    )
