import random
import re
from copy import deepcopy
from dataclasses import replace

import msgspec
import pytest

from games.core.chance import Chance
from games.gwent.catalogue import RULES_VERSION
from lobby.boards import drawing
from lobby.boards.gwent.cues import Cue
from lobby.boards.gwent.regions import Outcome
from lobby.boards.regions import by_id, changed, render
from tests.lobby.boards.gwent_cards import BOLT, MAP, RAIDER, RAISING, STORM, STRIKER
from tests.lobby.boards.shedding import Showing

DECKS = [["plain1"] * 5, ["plain2"] * 5]


def gwent(hands=(["plain5", "plain3"], ["plain4", "plain6"]), **position):
    return Showing("gwent", list(hands), **position)


def random_match(seed):
    """The table before each move of a match between starter decks, and at its end."""
    shown, chance = Showing("gwent", players=2, seed=seed), random.Random(seed)
    while shown.table.result is None:
        yield shown
        shown.play(chance.choice(shown.table.legal_moves(shown.table.waiting_for()[0])))
    yield shown


def inside(shown, key, field, seat=0):
    """The regions that one region holds."""
    return [shown.region(it, seat) for it in getattr(shown.region(key, seat), field)]


def outcome(shown, seat=0):
    return next((it for it in shown.regions(seat).values() if isinstance(it, Outcome)), None)


def joined(*parts):
    return " ".join(filter(None, parts))


def turns(moves):
    return sorted(move for move in moves if move.startswith(("play", "leader")))


@pytest.mark.parametrize(("viewer", "seats"), [(0, [1, 0]), (1, [0, 1]), (None, [1, 0])])
def test_the_viewer_sits_nearest_and_the_melee_rows_face_each_other(viewer, seats):
    halves = inside(shown := gwent(), "gw-field", "halves", viewer)
    assert [half.owner.seat for half in halves] == seats
    rows = [shown.region(row, viewer).name for half in halves for row in half.rows]
    assert rows == ["ranged", "melee", "melee", "ranged"]


def test_a_half_has_its_totals_its_counts_and_its_graveyard():
    rows = [{"melee": ["plain2", "plain3"], "ranged": ["plain4"]}, {"melee": ["plain1"]}]
    graveyards = [["plain7", "plain8", "plain7", "plain9"], []]
    regions = gwent(rows=rows, graveyards=graveyards, decks=DECKS).regions()
    assert [regions[f"gw-now-0-{row}-total"].value for row in ("melee", "ranged")] == [5, 4]
    near, far = regions["gw-total-now-0"], regions["gw-total-now-1"]
    assert (near.score, near.is_ahead, far.score, far.is_ahead) == (9, True, 1, False)
    assert regions["gw-held-0-size"].value == 2
    assert (regions["gw-deck-0"].size, regions["gw-grave-0"].size) == (5, 4)
    buried = [(regions[key].shown.face.id, copies) for key, copies in regions["gw-dead-0"].cards]
    assert regions["gw-grave-0-face"].shown.face.id == "plain9"
    assert buried == [("plain9", 1), ("plain7", 2), ("plain8", 1)]


def test_only_its_owner_gets_the_list_of_a_deck_and_not_in_its_order():
    shown = gwent(decks=[["plain12", "plain11", "plain12", "plain2"], []])
    regions = shown.regions()
    left = [(regions[key].shown.face.id, copies) for key, copies in regions["gw-undrawn"].cards]
    assert left == [("plain2", 1), ("plain11", 1), ("plain12", 2)]
    assert shown.region("gw-deck-list", 1).is_empty
    assert "plain12" not in shown.html(1)
    assert not re.search("plain12|gw-deck-list", shown.html(None))


def test_the_list_of_a_deck_is_sent_again_only_when_the_deck_changes():
    shown = gwent(decks=DECKS)
    before = shown.region("gw-undrawn")
    assert shown.play("play plain5 melee 1", "pass").region("gw-undrawn") == before
    after = shown.play("pass", "mulligan plain3").region("gw-undrawn")
    assert after.cards == (("undrawn-plain1", shown.region("gw-deck-0").size),)


def test_a_unit_says_in_words_what_has_happened_to_it():
    melee = [
        "plain5",
        {"card": "plain5", "strength": 7, "shield": True},
        {"card": "plain5", "strength": 2, "locked": True},
    ]
    units = inside(gwent(rows=[{"melee": melee}, {}]), "gw-now-0-melee-units", "units")
    assert [unit.shown.label for unit in units] == [
        "Plain 5, strength 5",
        "Plain 5, strength 7, boosted from 5, shielded",
        "Plain 5, strength 2, hurt from 5, locked",
    ]
    drawn = render(by_id(units)).values()
    marks = [re.findall('class="gw-(boosted|hurt|shield|lock)"', html) for html in drawn]
    assert marks == [[], ["boosted", "shield"], ["hurt", "lock"]]


def test_weather_is_explained_on_its_row():
    shown = gwent([[STORM.id, "plain1"], ["plain1"]]).play(f"play {STORM.id} target enemy ranged")
    ranged, melee = inside(shown, "gw-now-1", "rows")
    assert ranged.forecast.startswith(f"{ranged.weather.name}. At the end of each turn")
    assert melee.weather is None


def test_the_hand_is_sorted_and_a_card_keeps_its_id_when_others_leave():
    shown = gwent([[MAP.id, "plain12", "plain3", "plain3", "plain9"], ["plain1"]])
    ids = list(shown.region("gw-hand").cards)
    assert ids == [
        "hand-plain3-0",
        "hand-plain3-1",
        "hand-plain9-0",
        "hand-plain12-0",
        f"hand-{MAP.id}-0",
    ]
    ids.remove("hand-plain9-0")
    assert list(shown.play("play plain9 melee 1").region("gw-hand").cards) == ids


def test_with_both_rows_full_only_spells_are_lit():
    full = {"melee": ["plain1"] * 9, "ranged": ["plain1"] * 9}
    shown = gwent([["plain5", MAP.id], ["plain1"]], rows=[full, {}])
    assert [held.is_playable for held in inside(shown, "gw-hand", "cards")] == [False, True]


def test_the_opponents_last_unit_is_marked():
    shown = gwent().play("play plain5 melee 1", "play plain4 melee 1")
    far, near = (inside(shown, f"gw-now-{seat}-melee-units", "units") for seat in (1, 0))
    assert [unit.is_marked for unit in far + near] == [True, False]


def test_a_move_sends_only_the_faces_of_the_cards_that_it_changes():
    rows, graveyards = [{"melee": ["plain2"]}, {"melee": ["plain9"]}], [["plain7"], ["plain8"]]
    shown = gwent(rows=rows, graveyards=graveyards, leaders=[RAIDER.id] * 2)
    before = [shown.regions(seat) for seat in (0, 1)]
    shown.play("play plain5 melee 1")
    for seat in (0, 1):
        sent = "".join(render(changed(before[seat], shown.regions(seat))).values())
        assert re.findall('class="gw-name">([^<]+)', sent) == ["Plain 5"]


def test_a_blow_and_a_death_become_cues_for_the_page():
    shown = gwent([[STRIKER.id, "plain1"], ["plain1"]], rows=[{}, {"melee": ["plain1"]}])
    shown.play(f"play {STRIKER.id} melee 1 target enemy melee 1")
    assert shown.region("gw-data", 1).cues == (
        Cue(1, "unit_played", seat=0, unit=2, card=STRIKER.id),
        Cue(1, "damaged", seat=1, unit=1, source=2, amount=1),
        Cue(1, "died", seat=1, unit=1, source=2),
    )


def test_a_rounds_outcome_keeps_the_rows_until_the_viewers_next_move():
    shown = gwent(decks=DECKS).play("play plain5 melee 1", "play plain4 ranged 1", "pass", "pass")
    won, lost = outcome(shown, 0), outcome(shown, 1)
    assert (won.headline, won.score, won.verdict) == ("You won round 1", "5 to 4", "won")
    assert (lost.headline, lost.verdict) == ("Ada won round 1", "lost")
    assert [shown.region(f"gw-total-then-{seat}").score for seat in (1, 0)] == [4, 5]
    assert [shown.region(f"gw-total-now-{seat}").score for seat in (1, 0)] == [0, 0]
    assert inside(shown, "gw-then-0-melee-units", "units")[0].shown.face.id == "plain5"

    shown.play("keep")
    assert [bool(outcome(shown, viewer)) for viewer in (0, 1, None)] == [False, True, True]
    shown.play("keep")
    assert [bool(outcome(shown, viewer)) for viewer in (0, 1, None)] == [False] * 3


def test_a_tied_round_says_that_both_lose_it():
    tied = outcome(gwent().play("pass", "pass"))
    assert (tied.headline, tied.score) == ("Round 1 was tied", "0 to 0, so both lose it")


def test_both_players_have_their_mulligan_at_once():
    shown = Showing("gwent", players=2)
    assert [shown.html(seat).count('value="mulligan ') for seat in (0, 1, None)] == [10, 10, 0]
    assert shown.sentence(1) == "Swap up to 3 cards, or keep your hand."
    shown.play("keep")
    assert 'value="keep"' not in shown.html(0)
    assert shown.sentence(0) == "Waiting for Ben to finish the mulligan."


def test_scouted_cards_are_offered_only_to_the_scout():
    shown = gwent([[MAP.id], ["plain1"]], decks=[["plain14"] * 5, []]).play(f"play {MAP.id}")
    assert 'value="choose plain14"' in shown.html(0)
    assert "plain14" not in shown.html(1) + shown.html(None)
    assert shown.sentence(1) == "Waiting for Ada to choose a scouted card."


@pytest.mark.parametrize(
    ("rows", "sentence", "stakes"),
    [
        ([[], ["plain3"]], "you lead by 3: pass, or play on.", "You lead by 3"),
        ([["plain3"], []], "you trail by 3: play a card, or pass.", "You trail by 3"),
        ([[], []], "the scores are level: play a card, or pass.", "The scores are level"),
    ],
)
def test_after_a_pass_the_other_player_is_told_how_the_round_stands(rows, sentence, stakes):
    shown = gwent(rows=[{"melee": units} for units in rows]).play("pass")
    assert shown.sentence(1) == f"Ada has passed and {sentence}"
    assert shown.region("gw-turn", 1).stakes == f"{stakes}, and the round would end."
    assert shown.sentence(0) == "You have passed. Waiting for Ben."
    assert shown.region("gw-data").why_idle == "You have passed, so you are out of this round."


def test_a_player_with_only_a_leader_left_is_not_told_to_play_a_card():
    shown = gwent([[], ["plain1"]], leaders=[RAIDER.id, None])
    assert shown.sentence() == "Your turn: use your leader, or pass."


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("pass", "Pass"),
        ("keep", "Keep your hand"),
        ("mulligan plain5", "Swap Plain 5"),
        ("choose plain5", "Keep Plain 5"),
        ("play plain5 ranged 1", "Play Plain 5 on the ranged row"),
        ("play plain5 melee 1", "Play Plain 5 on the melee row, at the left end"),
        ("play plain5 melee 2", "Play Plain 5 on the melee row, between Plain 1 and Plain 2"),
        ("play plain5 melee 3", "Play Plain 5 on the melee row, at the right end"),
        (
            f"play {BOLT.id} target enemy ranged 1",
            f"Cast {BOLT.name}, targeting the enemy Plain 9 (ranged 1)",
        ),
        (
            f"play {STORM.id} target enemy melee",
            f"Cast {STORM.name}, targeting the enemy melee row",
        ),
        (
            f"play {RAISING.id} target graveyard plain7",
            f"Cast {RAISING.name}, targeting Plain 7 in your graveyard",
        ),
        (
            "leader target enemy ranged 1",
            f"Call on {RAIDER.name}, targeting the enemy Plain 9 (ranged 1)",
        ),
    ],
)
def test_a_move_is_described_in_a_players_words(move, advice):
    rows = [{"melee": ["plain1", "plain2"]}, {"ranged": ["plain9"]}]
    assert gwent(rows=rows, leaders=[RAIDER.id, None]).advice(move) == advice


@pytest.mark.parametrize("seed", range(4))
def test_the_scripts_and_the_forms_both_offer_exactly_the_legal_moves(seed):
    for shown in random_match(seed):
        for seat in shown.table.waiting_for():
            legal = shown.table.legal_moves(seat)
            sent = shown.region("gw-data", seat).offers
            page = by_id(shown.presenter.regions(replace(shown.sight(seat), csrf_token="token")))
            scripted = [
                joined(opening, place, target and f"target {target}")
                for opening, places, targets in sent.moves
                for place in sent.lists[places]
                for target in sent.lists[targets] or [""]
            ]
            formed = [
                joined(form.opening, place, target)
                for form in (page["gw-forms"].forms if "gw-forms" in page else ())
                for way in form.ways
                for place, _ in way.places or [("", "")]
                for target, _ in way.targets or [("", "")]
            ]
            assert sorted(scripted) == sorted(formed) == turns(legal)


@pytest.mark.parametrize("seed", range(2))
def test_a_page_is_the_same_whatever_the_hidden_cards_are(seed):
    for shown in random_match(seed):
        table = shown.table
        for viewer in (0, 1, None):
            html, state = shown.html(viewer), table.state
            table.state = deepcopy(state)
            table.game.scramble(table.state, viewer, Chance.from_seed(table.version))
            assert shown.html(viewer) == html
            table.state = state
            ids = re.findall(' id="([^"]+)"', html)
            assert len(ids) == len(set(ids))


def test_cards_swapped_in_a_mulligan_never_reach_the_other_page():
    decks = [["plain13"] * 3 + ["plain14"] * 3, ["plain1"] * 6]
    shown = gwent([["plain15"], ["plain4"]], decks=decks).play("pass", "pass", "mulligan plain15")
    assert "plain14" in shown.html(0)
    assert not re.search("plain ?1[345]", shown.html(1) + shown.html(None), re.IGNORECASE)


def test_a_replay_has_no_moves_and_shows_each_hand_as_a_strip():
    for shown in (gwent(), Showing("gwent", players=2)):
        sight = replace(shown.sight(), legal_moves=[])
        assert not re.search('form="moves"|data-playable', drawing.board(sight))
        strip = drawing.hand(sight)
        assert strip.count('class="gw-card"') == len(sight.view.hand)
        assert not re.search("<button| id=", strip)


def test_a_players_name_stays_text():
    sight = gwent().play("pass").sight(1)
    chairs = [msgspec.structs.replace(chair, name='<i x="') for chair in sight.chairs]
    assert '<i x="' not in drawing.board(replace(sight, chairs=chairs))


def test_a_card_is_enlarged_with_its_keywords_as_a_partial_or_as_a_page(client):
    url = f"/games/gwent/sets/{RULES_VERSION}/?card={STRIKER.id}"
    partial, page = client.get(url, headers={"HX-Request": "true"}).text, client.get(url).text
    assert "No effect touches a hero" in partial
    assert "<html" not in partial
    assert partial in page


@pytest.mark.parametrize("address", ["1/", "1/?card=nobody", "0/?card=plain1", "99/?card=plain1"])
def test_an_unknown_card_or_set_is_not_found(client, address):
    assert client.get(f"/games/gwent/sets/{address}").status_code == 404
