import re

import pytest

import games
from games.catan.goods import NAMES
from games.catan.islands import STANDARD
from games.core.errors import IllegalMove
from lobby.boards import drawing, regions
from lobby.boards.catan.actions import Purchase
from lobby.boards.catan.island import Pieces, Spots
from lobby.boards.catan.place_names import place_names
from lobby.boards.catan.players import Summary
from lobby.boards.catan.presenter import PRESENTER
from lobby.boards.log_lines import lines_of
from lobby.matches import states
from tests import cast
from tests.games.catan.tables import refusal

SETTLED = {
    "settlements": [["6,6"], ["8,12"], ["8,16"]],
    "roads": [["6,6 7,7", "7,7 7,9"], ["8,12 9,13"], []],
}


class Match:
    def __init__(self, players, options=None, **position):
        self.players = players
        self.id = cast.match(
            *players, game="catan", options=options or {}, position={**SETTLED, **position}
        )

    def play(self, seat, *moves):
        for move in moves:
            cast.move(self.id, self.players[seat], move)

    def sight(self, seat):
        match_state = states.load(self.id)
        return drawing.sight_at_match(
            match_state, None if seat is None else match_state.chairs[seat]
        )

    def regions(self, seat):
        return regions.by_id(PRESENTER.regions(self.sight(seat)))

    def region(self, seat, name):
        return self.regions(seat)[f"catan-{name}"]

    def each(self, seat, kind):
        return [region for region in self.regions(seat).values() if isinstance(region, kind)]

    def html(self, seat):
        return drawing.board(self.sight(seat))

    def sentence(self, seat):
        return drawing.sentence(self.sight(seat))


@pytest.fixture
def start(ada, ben, cy):
    return lambda **position: Match([ada, ben, cy], **position)


def test_the_lit_places_are_the_legal_ones_and_are_named_in_words(start):
    match = start(hands=[{"brick": 1, "lumber": 1, "wool": 1, "grain": 1}, {}, {}], dice=[12])
    match.play(0, "roll")
    spots = {group.kind: group.shown for group in match.each(0, Spots)}
    lit = {it.move for group in spots.values() for spot in group for it in spot.confirmations}
    assert lit == {move for move in match.sight(0).legal_moves if move.startswith("build")}
    assert [spot.name for spot in spots["settlement"]] == ["corner of brick 6, wool 4 and desert"]
    assert match.each(1, Spots) == []


def test_the_log_says_where_a_piece_was_built_and_the_board_only_marks_it(start):
    match = start(hands=[{"brick": 1, "lumber": 1, "wool": 1, "grain": 1}, {}, {}], dice=[12])
    match.play(0, "roll", "build settlement 7,9")
    sight = match.sight(1)
    line = lines_of(sight.steps, sight.names)[-1]
    assert line.text == "Ada built a settlement on the corner of brick 6, wool 4 and desert."
    assert match.region(1, "ticker").lines[-1].text == "Ada built a settlement."


def test_every_corner_and_edge_of_the_fixed_island_has_a_name_of_its_own():
    names = place_names(games.start("catan", 2, 0, {"board": "fixed"}).typed_view(None)).titles
    assert len({names[at] for at in STANDARD.corner_names + STANDARD.edge_names}) == 54 + 72
    assert names["7,3"] == "north tip of wool 2, at the grain harbour"
    assert names["3,7 3,9"] == "west coast of grain 12"


def test_what_cannot_be_bought_is_refused_for_its_price(start):
    match = start(hands=[{"ore": 2, "grain": 2, "brick": 1}, {}, {}], dice=[12])
    match.play(0, "roll")
    table = states.load(match.id).table
    refusals = []
    for purchase in match.each(0, Purchase):
        assert purchase.state == "no"
        with pytest.raises(IllegalMove) as refused:
            table.play(0, purchase.attempt)
        refusals.append(str(refused.value))
    assert refusals == [
        "A road needs 1 lumber; you have none.",
        "A settlement needs 1 lumber and 1 wool; you have none.",
        "A city needs 3 ore; you have 2.",
        "A development card needs 1 wool; you have none.",
    ]


def test_what_is_bought_before_the_roll_is_refused_for_that(start):
    match = start(hands=[dict.fromkeys(NAMES, 3), {}, {}])
    table = states.load(match.id).table
    refusals = [refusal(table, 0, purchase.attempt) for purchase in match.each(0, Purchase)]
    assert refusals == ["Roll the dice first."] * 4


def test_the_marks_and_the_roll_outlast_a_long_turn(start):
    match = start(hands=[{"brick": 1, "lumber": 1, "wool": 1}, {}, {}], dice=[4])
    match.play(0, "roll", "build road 7,9 8,10", *["offer 1 wool for 1 ore", "withdraw"] * 4)
    assert match.region(1, "dice").move == 1
    assert [move for _, move in match.region(1, "built-road-0").places] == [None, None, 2]


def test_a_roll_lights_its_fields_and_sends_their_cards_to_their_owners(start):
    match = start(dice=[4], robber="8,8")
    match.play(0, "roll")
    assert [field.at for field in match.region(None, "producing").fields] == ["8,14"]
    harvests = [match.region(None, f"seat-{seat}-harvest").gained for seat in range(3)]
    assert list(map(dict, harvests)) == [{}, {"grain": 1}, {"grain": 1}]
    assert [(it.art, it.origin, it.target) for it in match.region(None, "flights").shown] == [
        ("grain", "field-8-14", "seat-1"),
        ("grain", "field-8-14", "seat-2"),
    ]


def test_what_others_built_stays_marked_until_the_viewer_builds_or_ends_a_turn(start):
    match = start(hands=[{"brick": 1, "lumber": 1}] * 3, dice=[12] * 3)

    def marked(seat):
        return {place.at for it in match.each(seat, Pieces) for place, move in it.places if move}

    match.play(0, "roll", "build road 7,9 8,10")
    assert marked(0) == marked(1) == marked(None) == {"7,9 8,10"}
    match.play(0, "end")
    match.play(1, "roll")
    assert (marked(0), marked(1)) == (set(), {"7,9 8,10"})
    match.play(1, "build road 8,10 8,12", "end")
    assert (marked(0), marked(1)) == ({"8,10 8,12"}, set())
    assert marked(2) == {"7,9 8,10", "8,10 8,12"}


def test_the_robber_offers_each_victim_by_name_and_only_they_see_the_loot(start):
    match = start(hands=[{}, {"ore": 2}, {"wool": 1}], dice=[7])
    match.play(0, "roll")
    [spot] = [spot for spot in match.region(0, "spots-robber").shown if spot.place.at == "8,14"]
    assert [(it.label, it.note) for it in spot.confirmations] == [
        ("Rob Ben", "2 cards, 1 point"),
        ("Rob Cy", "1 card, 1 point"),
    ]
    match.play(0, spot.confirmations[0].move)
    seen = [match.region(seat, "flights").shown[-1].art for seat in (0, 1, 2, None)]
    assert seen == ["ore", "ore", "hand", "hand"]


@pytest.mark.parametrize("viewer", [0, None])
def test_the_board_is_the_same_whatever_opponents_hold_buy_or_set_aside(start, viewer):
    def html(card, held, other):
        match = start(
            hands=[{}, {"wool": 1, "grain": 1, "ore": 1, held: 8}, {other: 8}],
            cards=[[], [card], []],
            deck=[card],
            dice=[12, 12, 7],
        )
        match.play(0, "roll", "end")
        match.play(1, "roll", "buy card")
        bought = match.html(viewer)
        match.play(1, "end")
        match.play(2, "roll", f"discard 2 {other}")
        return bought, match.html(viewer)

    assert html("point", "brick", "lumber") == html("monopoly", "lumber", "brick")


def test_a_road_sends_an_opponent_only_the_regions_that_it_touches(start):
    match = start(hands=[{"brick": 1, "lumber": 1}, {}, {}], dice=[12])
    match.play(0, "roll")
    before = match.regions(1)
    match.play(0, "build road 7,9 8,10")
    changed = regions.changed(before, match.regions(1))
    assert {key.removeprefix("catan-") for key in changed} == {
        *("built-road-0", "ticker", "bank", "receive-brick", "receive-lumber"),
        *("seat-0-stats", "seat-0-stats-hand", "seat-0-supply", "seat-0-holdings"),
    }


def test_the_maker_of_an_offer_sees_each_answer_from_their_own_side(start):
    match = start(hands=[{"wool": 2}, {"ore": 1}, {}], dice=[12])
    match.play(0, "roll", "offer 1 wool for 1 ore")
    assert match.sentence(1) == "Ada offers you 1 wool for 1 ore."
    assert [match.region(seat, "offer-1").can_accept for seat in (1, 2)] == [True, False]
    match.play(1, "counter 1 1 ore for 2 wool")
    countered, silent = match.region(0, "offer-1").answers
    assert (dict(countered.give), dict(countered.take)) == ({"wool": 2}, {"ore": 1})
    assert (countered.confirm, countered.can_confirm) == ("confirm 1 with 1", True)
    assert (silent.reply, silent.confirm) == ("deciding", "")
    assert match.sentence(0) == "Choose whom to trade with, or withdraw your offer."


@pytest.mark.parametrize(
    ("position", "choices"),
    [
        ({"hands": [{"brick": 1, "lumber": 1}, {}, {}]}, "Build or end your turn."),
        ({"hands": [{"ore": 4}, {}, {}]}, "Trade or end your turn."),
        ({"options": {}, "cards": [["knight"], [], []]}, "Play a card or end your turn."),
    ],
)
def test_the_sentence_names_only_what_can_be_done(start, position, choices):
    match = start(**{"options": {"rules": "simple"}, "dice": [12], **position})
    match.play(0, "roll")
    assert match.sentence(0) == f"You rolled 12. {choices}"


def test_the_sentence_tells_each_player_their_part_in_a_seven(start):
    match = start(hands=[{}, {"ore": 9}, {"wool": 8}], dice=[7])
    match.play(0, "roll")
    assert match.sentence(0) == "A 7! Waiting for Ben and Cy to discard."
    assert match.sentence(1) == "A 7! Choose 4 cards to discard."


def test_the_chart_sets_the_rolls_against_the_expected(start):
    match = start(dice=[6, 6, 12])
    for seat in range(3):
        match.play(seat, "roll", "end")
    bars = {bar.total: bar for bar in match.region(0, "chart").bars}
    assert [(bars[n].count, bars[n].expected) for n in (6, 7, 12)] == [(2, 0.4), (0, 0.5), (1, 0.1)]
    assert (bars[6].height, bars[12].height, bars[7].expected_height) == (60, 30, 15)


@pytest.mark.parametrize("rules", ["classic", "simple"])
def test_only_the_classic_game_shows_the_robber_harbours_cards_and_offers(start, rules):
    match = start(options={"rules": rules})
    page = match.html(0) + drawing.scenery(states.load(match.id).table)
    words = ("with the robber", "3:1", "Knights", "buy card", "Largest army", "Offer to all")
    assert {word in page for word in words} == {rules == "classic"}


def test_a_spectator_and_a_replays_hand_have_nothing_to_play(start):
    match = start(hands=[{"ore": 3}, {}, {}], cards=[["knight"], [], []])
    assert 'name="move"' not in match.html(None)
    strip = drawing.hand(match.sight(0))
    assert "Knight" in strip
    assert not re.search("<button| id=", strip)


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("build city 6,6", "Build a city on the corner of ore 10, wool 2 and brick 6"),
        ("build road 6,6 7,7", "Build a road on the edge between wool 2 and brick 6"),
        ("robber 6,8 steal 1", "Move the robber to the brick 6 and rob the blue player"),
        ("bank wool for ore", "Give the bank 4 wool for 1 ore"),
        ("play plenty ore ore", "Play year of plenty for 2 ore"),
        ("play monopoly wool", "Play monopoly on wool"),
        ("offer 2 wool for 1 ore", "Offer 2 wool for 1 ore"),
        ("end", "End your turn"),
    ],
)
def test_a_move_is_described_without_coordinates(move, advice):
    view = games.start("catan", 2, 0, {"board": "fixed"}).typed_view(0)
    assert PRESENTER.describe_move(view, move) == advice


def test_a_theft_is_told_on_the_board_and_the_robber_is_not_covered_by_the_trade_panel(start):
    match = start(hands=[{}, {"ore": 2}, {}], dice=[7])
    match.play(0, "roll")
    assert [match.region(seat, "composer").is_hidden for seat in (0, 1)] == [True, False]
    match.play(0, "robber 8,14 steal 1", "end")
    assert match.region(1, "sea").headline.text.endswith("Ada stole 1 ore from you.")


def test_a_paired_turn_is_named_and_has_only_the_bank_to_trade_with(ada, ben, cy):
    players = [ada, ben, cy, cast.player("Dee"), cast.player("Eve")]
    match = Match(players, hands=[{}, {}, {}, {"ore": 4}, {}], dice=[12])
    match.play(0, "roll", "end")
    assert match.sentence(3) == "Your paired turn, with no roll. Trade or end your turn."
    assert match.sentence(0) == "Dee has a paired turn, and may build without rolling."
    assert [it.name for it in match.each(None, Summary) if it.has_paired_turn] == ["Dee"]
    assert [match.region(seat, "partners").has_players for seat in (0, 3)] == [True, False]


def test_an_offer_to_one_player_waits_for_no_other(start):
    match = start(hands=[{"wool": 2}, {}, {}], dice=[12])
    match.play(0, "roll", "offer any for 1 ore to 2")
    assert match.sentence(2) == "Ada offers you any card for 1 ore."
    assert [it.seat for it in match.region(1, "offer-1").answers] == [2]
    match.play(2, "decline 1")
    assert match.sentence(0) == "There is no deal to be made. Withdraw your offer."


def test_the_almanac_counts_the_deck_of_dice_and_names_the_discard_limit(start):
    match = start(options={"dice_deck": True, "discard_limit": 9}, hands=[{"ore": 9}, {}, {}])
    assert "more than 9 cards" in match.html(0)
    assert not match.region(0, "seat-0-stats-hand").risks_discard
    match.play(0, "roll")
    dice, deck = match.region(1, "dice"), match.region(1, "deck")
    assert dice.left == deck.size == 35
    assert dict(deck.totals)[dice.total] == 5 - abs(7 - dice.total)
