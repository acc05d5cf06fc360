"""Gwent in four chapters, with the Brass Legion against the Saltwind Corsairs."""

from games.core.i18n import lazy
from lobby.boards.lessons import Chapter, Lesson, Task

LEADERS = ["marshal-oriel", "captain-maravel"]
DECKS = [
    ["centurion", "veteran", "provost", "outrider", "war-hound", "drummer"],
    ["reef-shark", "grappler", "wrecker", "keelhaul", "lookout", "broadside"],
]

A_ROUND = Chapter(
    title=lazy("Strength wins a round"),
    position={
        "hands": [
            ["sellsword", "drill-sergeant", "pikeman", "shieldbearer", "armourer"],
            ["armoured-crab", "bosun", "cutthroat", "harpooner", "deck-gunner"],
        ],
        "decks": DECKS,
        "leaders": LEADERS,
    },
    tasks=[
        Task(
            lazy(
                "You take turns to lay one card, and the stronger side wins the round. A card's "
                "number is its strength."
            ),
            lazy("Drag the Sellsword to your front row, or tap it and then the row."),
            ["play sellsword melee 1"],
            replies=[(1, "play armoured-crab melee 1")],
        ),
        Task(
            lazy(
                "You lead by 6 to 5. Most cards also do something when they are played. The Drill "
                "Sergeant brings two Recruits along."
            ),
            lazy("Play him beside the Sellsword."),
            ["play drill-sergeant melee *"],
            replies=[(1, "play bosun ranged 1")],
        ),
        Task(
            lazy(
                "Now it is 14 to 13. Places matter too: the Pikeman gains 3 when he is flanked, "
                "with a unit on each side."
            ),
            lazy("Play him between two of your units."),
            ["play pikeman melee 2", "play pikeman melee 3", "play pikeman melee 4"],
            replies=[(1, "pass")],
        ),
        Task(
            lazy(
                "Robin has passed, and is out of this round. You are ahead, so another card would "
                "be wasted."
            ),
            lazy("Hold the coin to pass."),
            ["pass"],
        ),
    ],
    closing=lazy(
        "When both have passed, the higher total takes the round and a crown, and the "
        "field is cleared. Two crowns win the match."
    ),
)

ABILITIES = Chapter(
    title=lazy("Targets and leaders"),
    position={
        "hands": [
            ["siege-bombard", "thunderbolt", "pikeman", "drummer"],
            ["storm-caller", "sellsword", "cutthroat", "armoured-crab", "keelhaul"],
        ],
        "decks": DECKS,
        "leaders": LEADERS,
        "rows": [
            {"melee": ["veteran", "centurion", "provost", "outrider"]},
            {"melee": ["old-ninearms"], "ranged": ["deckhand", "harpooner", "deckhand"]},
        ],
    },
    tasks=[
        Task(
            lazy(
                "You have a melee row in front and a ranged row behind. From the ranged row, the "
                "Siege Bombard hits a unit and its neighbours."
            ),
            lazy("Play it there, and aim at Robin's 4."),
            ["play siege-bombard ranged 1 target enemy ranged 2"],
            replies=[(1, "play storm-caller melee 2")],
        ),
        Task(
            lazy(
                "Two units fell to 0 and died. But Robin's Squall will hurt your melee row each "
                "turn. Once a match, your leader can help."
            ),
            lazy("Use the leader, beside “You”, on that row."),
            ["leader target ally melee"],
            replies=[(1, "play sellsword melee 3")],
        ),
        Task(
            lazy(
                "The row was boosted, and a shield stops one hit. Now a spell, which acts once "
                "and is gone. Nothing touches a gold-framed hero."
            ),
            lazy("Aim the Oak Splitter at Robin's 6."),
            ["play thunderbolt target enemy melee 3"],
            replies=[(1, "play armoured-crab ranged 1")],
        ),
    ],
    closing=lazy(
        "There is no need to learn the cards. Tap any on the field to read it, with each "
        "of its keywords explained."
    ),
)

OUTSPENT = {
    "hands": [["sellsword", "farmhand", "pikeman", "shieldbearer", "outrider"], ["armoured-crab"]],
    "leaders": LEADERS,
    "decks": [
        ["veteran", "provost", "drill-sergeant", "centurion", "drummer", "war-hound"],
        ["bosun", "rum-runner", "sellsword", "the-nameless-duke"],
    ],
    "rows": [
        {},
        {"melee": ["red-isaura", "old-ninearms", "wrecker"], "ranged": ["harpooner"]},
    ],
}

FALLING_BEHIND = [(0, "play outrider melee 1"), (1, "leader target enemy melee 1")]

LETTING_GO = Chapter(
    title=lazy("Let a round go"),
    position=OUTSPENT,
    prelude=FALLING_BEHIND,
    tasks=[
        Task(
            lazy(
                "One hand must last for three rounds. Robin leads by 23, but has only one card "
                "left. Catching up would cost you all four of yours."
            ),
            lazy("Pass, and keep them."),
            ["pass"],
            replies=[(1, "pass")],
        ),
        Task(
            lazy(
                "You lost a round, but kept your cards. Before a new round, both draw three. "
                "Before every round, you may swap a few."
            ),
            lazy("Continue, and swap the weak Farmhand."),
            ["mulligan farmhand"],
        ),
        Task(
            lazy("The Centurion came in its place. The rest are worth having."),
            lazy("Keep your hand."),
            ["keep"],
            replies=[(1, "keep"), (1, "play armoured-crab melee 1")],
        ),
    ],
    closing=lazy(
        "Robin has a crown, but you have seven cards against three. Spend no more on a "
        "round than it is worth. But a second lost round loses the match."
    ),
)

LAST_ROUND = Chapter(
    title=lazy("The last round"),
    position=OUTSPENT,
    prelude=[
        *FALLING_BEHIND,
        (0, "pass"),
        (1, "pass"),
        (0, "mulligan farmhand"),
        (0, "keep"),
        (1, "keep"),
        (1, "play armoured-crab melee 1"),
        (0, "play sellsword melee 1"),
        (1, "play rum-runner melee 2"),
        (0, "play provost ranged 1"),
        (1, "pass"),
        (0, "play veteran melee 2"),
        (0, "pass"),
        (0, "play drill-sergeant melee 1"),
        (1, "play bosun melee 1"),
        (0, "play shieldbearer melee 1"),
        (1, "play sellsword melee 1"),
    ],
    tasks=[
        Task(
            lazy(
                "You won round 2, so it is one crown each, and this round decides. Robin leads by "
                "1, with one card left."
            ),
            lazy("Play the Pikeman where he is flanked."),
            ["play pikeman melee 2", "play pikeman melee 3", "play pikeman melee 4"],
            replies=[(1, "play the-nameless-duke ranged 1")],
        ),
        Task(
            lazy(
                "Robin leads by 5, but is out of cards. You are not: that is what round 1 bought. "
                "The Centurion gains 1 for each other unit on your melee row."
            ),
            lazy("Play him there."),
            ["play centurion melee *"],
        ),
        Task(
            lazy("You lead by 4, and Robin can do no more."),
            lazy("Pass to end the match."),
            ["pass"],
        ),
    ],
    closing=lazy(
        "Your second crown wins the match! You gave up one round, and had the cards for "
        "the two that counted."
    ),
)

LESSON = Lesson(
    [A_ROUND, ABILITIES, LETTING_GO, LAST_ROUND], stylesheets=["games/gwent/lesson.css"]
)
