"""nou in four chapters."""

from games.core.i18n import lazy
from lobby.boards.lessons import Chapter, Lesson, Task

MOUNT = ["8d", "6c", "2s", "Ad", "7c", "3d", "10h", "9d", "9s", "2h", "6s", "Ac", "10c", "8c", "5s"]

MATCHING = Chapter(
    title=lazy("Suit or rank"),
    position={
        "hands": [["3h", "9c", "5d", "10s"], ["9h", "4c", "3c", "Qs", "8h"]],
        "top": "7h",
        "draw": MOUNT,
    },
    tasks=[
        Task(
            lazy(
                "The first to play all their cards wins. On your turn, you lay one card that has "
                "the top card's suit or its rank."
            ),
            lazy("A heart is on top, so play your 3 of hearts."),
            ["play 3h"],
            replies=[(1, "play 9h")],
        ),
        Task(
            lazy(
                "Robin followed with the 9 of hearts. You have no heart left, but the same rank "
                "will do, and it changes the suit."
            ),
            lazy("Play your 9 of clubs."),
            ["play 9c"],
            replies=[(1, "play 4c")],
        ),
        Task(
            lazy(
                "You have no club and no 4. When nothing fits, you take from the face-down cards, "
                "which are called the mount."
            ),
            lazy("Take a card."),
            ["take"],
        ),
        Task(
            lazy(
                "The 8 of diamonds is no help. Taking never ends your turn: you go on until you "
                "can play."
            ),
            lazy("Take another."),
            ["take"],
        ),
        Task(
            lazy(
                "A club! Once you hold a card that fits, you may take two more at most, and then "
                "you must play."
            ),
            lazy("Play the 6 of clubs."),
            ["play 6c"],
            replies=[(1, "play 3c")],
        ),
    ],
    closing=lazy(
        "That is a turn: match the suit or the rank, and take cards until you can. Aces "
        "and numbers do nothing more. The other cards do."
    ),
)

SPECIAL_CARDS = Chapter(
    title=lazy("King, queen and C"),
    players=3,
    position={
        "hands": [
            ["Kh", "Qh", "C", "5d", "Kd"],
            ["8s", "6d", "4c", "3s", "Js"],
            ["5h", "8h", "2d", "9c", "As"],
        ],
        "top": "7h",
        "draw": MOUNT,
    },
    tasks=[
        Task(
            lazy(
                "Play goes round the way the arrows point, so Robin is next. But a king makes the "
                "next player miss a turn."
            ),
            lazy("Play your king of hearts."),
            ["play Kh"],
            replies=[(2, "play 5h")],
        ),
        Task(
            lazy("Robin was skipped, and Sam played. A queen turns the direction of play round."),
            lazy("Play your queen, and watch the arrows."),
            ["play Qh"],
            replies=[(2, "play 8h"), (1, "play 8s")],
        ),
        Task(
            lazy(
                "This time Sam went before Robin. Now you have no spade, but a C goes on any "
                "suit, and you name the suit to follow."
            ),
            lazy("Play the C and name diamonds, which you hold."),
            ["play C d"],
            replies=[(2, "play 2d"), (1, "play 6d")],
            also_lit=["play C *"],
        ),
    ],
    closing=lazy(
        "Both had to follow with diamonds. The suit in force is always shown under the "
        "pile. A C gets you out of any suit, so it is worth saving."
    ),
)

ATTACKS = Chapter(
    title=lazy("Attacks"),
    position={
        "hands": [["Jh", "Qc", "B", "5d", "4h"], ["Jc", "B", "3s", "9h", "Kd"]],
        "top": "7h",
        "draw": MOUNT,
    },
    tasks=[
        Task(
            lazy(
                "A jack attacks the next player, who must answer it or else take 2 cards and lose "
                "the turn."
            ),
            lazy("Attack with your jack."),
            ["play Jh"],
            replies=[(1, "play Jc")],
        ),
        Task(
            lazy(
                "Robin answered with a jack, which adds 2 and sends the attack on. You face 4 "
                "cards! The queen of the same suit sends it all back."
            ),
            lazy("Play your queen of clubs."),
            ["play Qc"],
            replies=[(1, "accept")],
        ),
        Task(
            lazy(
                "Robin took all 4. The B is stronger still: it goes on any card, attacks with 4, "
                "and names a suit."
            ),
            lazy("Play the B, and name any suit."),
            ["play B *"],
            replies=[(1, "play B s")],
        ),
        Task(
            lazy(
                "Ouch. A B answers any attack, so 8 cards come at you. Only a B, or the jack or "
                "queen of the named suit, would save you."
            ),
            lazy("Accept the cards from the mount."),
            ["accept"],
            replies=[(1, "play 3s")],
        ),
    ],
    closing=lazy(
        "An attack grows until somebody cannot answer. So think twice before you spend "
        "your last jack, queen or B."
    ),
)

GOING_OUT = Chapter(
    title=lazy("Going out"),
    position={"hands": [["Kd", "Ks", "4s"], ["5h"]], "top": "4d", "draw": MOUNT},
    tasks=[
        Task(
            lazy(
                "Robin has one card left, and may win with the next turn. But with two players, a "
                "king lets you go again."
            ),
            lazy("Find the card that keeps the turn."),
            ["play Kd"],
            also_lit=["play *"],
        ),
        Task(
            lazy("Robin is skipped, so it is you again."),
            lazy("Keep the turn once more."),
            ["play Ks"],
        ),
        Task(lazy("One card left, and it fits."), lazy("Play it to win."), ["play 4s"]),
    ],
    closing=lazy(
        "You are out, and you win! Any card will do as the last. The others are placed by "
        "how few cards they hold."
    ),
)

LESSON = Lesson([MATCHING, SPECIAL_CARDS, ATTACKS, GOING_OUT])
