"""Whot in four chapters, by the Nigerian rules."""

from games.core.i18n import lazy
from lobby.boards.lessons import Chapter, Lesson, Task

MARKET = [
    f"{shape} {number}"
    for number in (13, 11, 10, 12)
    for shape in ("square", "triangle", "cross", "circle")
    if number != 12 or shape in ("triangle", "circle")
]

MATCHING = Chapter(
    title=lazy("Shape or number"),
    position={
        "hands": [
            ["circle 4", "star 3", "triangle 7", "cross 5", "square 2"],
            ["circle 3", "star 4", "star 7", "cross 1", "square 14"],
        ],
        "top": "circle 8",
        "draw": MARKET,
    },
    tasks=[
        Task(
            lazy(
                "The first to play all their cards wins. The face-up card is the call card, and "
                "you lay one with its shape or its number."
            ),
            lazy("It is a circle, so play your circle 4."),
            ["play circle 4"],
            replies=[(1, "play circle 3")],
        ),
        Task(
            lazy(
                "Robin followed with circle 3. You have no circle left, but the same number will "
                "do, and it changes the shape."
            ),
            lazy("Play your star 3."),
            ["play star 3"],
            replies=[(1, "play star 4")],
        ),
        Task(
            lazy(
                "You have no star and no 4. When you cannot play, or would rather not, you draw "
                "one of the face-down cards. That ends your turn."
            ),
            lazy("Go to market."),
            ["market"],
            replies=[(1, "play star 7")],
        ),
        Task(
            lazy("Robin has played star 7."),
            lazy("Which of your cards fits? Play it."),
            ["play triangle 7"],
            replies=[(1, "market")],
        ),
    ],
    closing=lazy(
        "That is a turn: match the shape or the number, or go to market. Five of the "
        "numbers also make a call: 1, 2, 5, 8 and 14."
    ),
)

CALLS = Chapter(
    title=lazy("Three calls"),
    players=3,
    position={
        "hands": [
            ["triangle 1", "triangle 14", "triangle 8", "cross 3", "star 4"],
            ["circle 3", "star 7", "square 7", "cross 2"],
            ["triangle 4", "circle 5", "square 3", "star 2"],
        ],
        "top": "triangle 7",
        "draw": MARKET,
    },
    tasks=[
        Task(
            lazy("A 1 calls “Hold on!” Everyone waits while you play again, in the same shape."),
            lazy("Play your triangle 1."),
            ["play triangle 1"],
        ),
        Task(
            lazy(
                "It is still your turn. A 14 calls “General market!” Everyone else draws a card, "
                "and you play again."
            ),
            lazy("Play your triangle 14."),
            ["play triangle 14"],
        ),
        Task(
            lazy(
                "Both have drawn. An 8 calls “Suspension!” The next player, who is Robin, misses "
                "a turn."
            ),
            lazy("Play your triangle 8."),
            ["play triangle 8"],
            replies=[(2, "play triangle 4")],
        ),
    ],
    closing=lazy(
        "Three cards gone, and Robin never got a turn. Calls of one shape are at their "
        "best in a run like that."
    ),
)

PICKS = Chapter(
    title=lazy("Pick two, pick three"),
    position={
        "hands": [
            ["cross 2", "star 2", "star 7", "circle 4", "triangle 3"],
            ["square 2", "star 5", "circle 7", "cross 1"],
        ],
        "top": "cross 3",
        "draw": MARKET,
    },
    tasks=[
        Task(
            lazy(
                "A 2 calls “Pick two!” The next player must draw two cards and lose the turn, "
                "unless they can defend."
            ),
            lazy("Play your cross 2."),
            ["play cross 2"],
            replies=[(1, "play square 2")],
        ),
        Task(
            lazy(
                "Robin defended with a 2, which hands the pick on to you. Any 2 will do the same "
                "for you."
            ),
            lazy("Defend with your star 2."),
            ["play star 2"],
            replies=[(1, "market")],
        ),
        Task(
            lazy("Robin had no second 2, and picked two. So it is your turn again."),
            lazy("Follow with your other star."),
            ["play star 7"],
            replies=[(1, "play star 5")],
        ),
        Task(
            lazy("A 5 calls “Pick three!” Only another 5 defends against it, and you have none."),
            lazy("Pick three from the market."),
            ["market"],
            replies=[(1, "market")],
        ),
    ],
    closing=lazy(
        "A pick is paid once, and then play goes on as usual. A 2 or a 5 in your hand is "
        "both a weapon and a shield."
    ),
)

CHECK_UP = Chapter(
    title=lazy("The Whot, and check up"),
    players=3,
    position={
        "hands": [
            ["whot", "star 7"],
            ["star 3", "circle 7", "cross 14"],
            ["circle 4", "square 5", "triangle 2"],
        ],
        "top": "cross 3",
        "draw": MARKET,
    },
    tasks=[
        Task(
            lazy(
                "A Whot goes on any card, unless you owe a pick. You then ask for a shape, and "
                "only that shape or another Whot may follow."
            ),
            lazy("Play it, and ask for the shape of your last card."),
            ["play whot star"],
            replies=[(1, "play star 3"), (2, "market")],
            also_lit=["play whot *"],
        ),
        Task(
            lazy(
                "Robin had to play a star, and Sam had none. Whoever lays their last card calls "
                "“Check up!”"
            ),
            lazy("Play yours."),
            ["play star 7"],
        ),
    ],
    closing=lazy(
        "You win! The others add up their hands, and the lower total takes the better "
        "place. A star counts double and a Whot 20, so do not be caught with them."
    ),
)

LESSON = Lesson([MATCHING, CALLS, PICKS, CHECK_UP])
