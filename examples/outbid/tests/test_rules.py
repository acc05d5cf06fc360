"""What the conformance suite cannot know about Outbid."""

import games
from games.core.events import Names, seen_by, sentences


def told(played, reader):
    return sentences(seen_by(played.events, reader), Names(["Ada", "Ben", "Cy"], reader))


def test_a_bid_is_told_to_its_maker_alone():
    table = games.start("outbid", 2, seed=1)
    card = table.view(0)["hand"][0]
    [played] = table.play(0, f"bid {card}")
    assert told(played, 0) == [f"You bid {card}."]
    assert told(played, 1) == told(played, None) == ["Ada bid a card."]


def test_the_highest_bid_takes_the_prize_and_a_leavers_does_not_count():
    table = games.start("outbid", 3, seed=1)
    table.state.hands, table.state.prizes = [[5], [9], [24]], [1, 7]
    table.play(2, "24")
    table.forfeit(2)
    table.play(0, "5")
    [played] = table.play(1, "9")
    assert told(played, None)[-1] == "Ben won 7 gold, with 9 against 5."
    assert table.result == [2, 1, 3]
