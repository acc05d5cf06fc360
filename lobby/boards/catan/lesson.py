"""The classic game in five chapters, on the fixed island."""

from games.core.i18n import lazy
from lobby.boards.lessons import Chapter, Lesson, Task

ROBINS_ROADS = ["8,6 9,7", "5,9 6,10"]
SAMS_ROADS = ["3,13 4,12", "10,10 10,12"]
OTHERS_SETTLEMENTS = [["9,7", "5,9"], ["4,12", "10,12"]]
OTHERS_HANDS = [{"grain": 1, "brick": 1, "lumber": 1}, {"lumber": 1, "ore": 2, "wool": 1}]
SETTLED = {
    "settlements": [["5,15", "9,15"], *OTHERS_SETTLEMENTS],
    "roads": [["5,15 6,16", "8,16 9,15"], ROBINS_ROADS, SAMS_ROADS],
}
GROWN = {
    "settlements": [["5,15", "9,15", "7,15"], *OTHERS_SETTLEMENTS],
    "roads": [["5,15 6,16", "8,16 9,15", "7,15 8,16"], ROBINS_ROADS, SAMS_ROADS],
}

SETTING_UP = Chapter(
    title=lazy("Settle the island"),
    players=3,
    options={"board": "fixed"},
    tasks=[
        Task(
            lazy(
                "The first to 10 points wins, and a settlement is worth 1. It stands on a corner, "
                "and gathers from the fields around it."
            ),
            lazy("Choose the lit corner, and confirm."),
            ["build settlement 5,15"],
        ),
        Task(
            lazy(
                "The dots under a number show how often it is rolled, so your 8 and 5 will pay "
                "well. Each first settlement comes with a road."
            ),
            lazy("Place it on a lit edge."),
            ["build road *"],
            replies=[
                (1, "build settlement 9,7"),
                (1, "build road 8,6 9,7"),
                (2, "build settlement 4,12"),
                (2, "build road 3,13 4,12"),
                (2, "build settlement 10,12"),
                (2, "build road 10,10 10,12"),
                (1, "build settlement 5,9"),
                (1, "build road 5,9 6,10"),
            ],
        ),
        Task(
            lazy(
                "Everyone places twice, the second time in reverse order. Your fields give lumber, "
                "brick and ore, but no wool or grain."
            ),
            lazy("Settle on the lit corner, which has both."),
            ["build settlement 9,15"],
        ),
        Task(
            lazy(
                "Your second settlement at once brings one card from each of its fields. They are "
                "in your hand, below the island."
            ),
            lazy("Place its road."),
            ["build road *"],
        ),
    ],
    closing=lazy(
        "The island is settled, and you have 2 points. In a real game every free corner is "
        "lit. Look for many dots, and for all five resources."
    ),
)

BUILDING = Chapter(
    title=lazy("Roll and build"),
    players=3,
    position={
        **SETTLED,
        "hands": [{"lumber": 2, "brick": 1, "grain": 1}, *OTHERS_HANDS],
        "dice": [5, 8, 6],
    },
    tasks=[
        Task(
            lazy(
                "A turn begins with the dice. Each field with that number pays a card to every "
                "settlement on its corners."
            ),
            lazy("Roll."),
            ["roll"],
        ),
        Task(
            lazy(
                "A 5 brings you brick and wool. Now you may build. A road costs a brick and a "
                "lumber, and joins on to your own."
            ),
            lazy("Press Road, and choose the lit edge."),
            ["build road 7,15 8,16"],
        ),
        Task(
            lazy(
                "A settlement costs brick, lumber, wool and grain. It must be on your road, and "
                "two edges or more from any other."
            ),
            lazy("Press Settlement, and build it."),
            ["build settlement 7,15"],
        ),
        Task(
            lazy(
                "That makes 3 points, and more fields that pay you. Your hand is empty, so there "
                "is no more to do."
            ),
            lazy("End your turn, and watch the others roll."),
            ["end"],
            replies=[(1, "roll"), (1, "end"), (2, "roll"), (2, "end")],
        ),
    ],
    closing=lazy(
        "Robin's 8 brought you lumber, and Sam's 6 grain. Every roll pays everyone, "
        "whoever makes it."
    ),
)

TRADING = Chapter(
    title=lazy("Trade for a city"),
    players=3,
    position={**GROWN, "hands": [{"wool": 5, "grain": 2, "ore": 1}, *OTHERS_HANDS], "dice": [12]},
    prelude=[(0, "roll")],
    tasks=[
        Task(
            lazy(
                "A city costs 2 grain and 3 ore, so you are 2 ore short. The bank gives any card "
                "for four of a kind."
            ),
            lazy("Press Trade, choose Bank, and give 4 wool for 1 ore."),
            ["bank wool for ore"],
        ),
        Task(
            lazy(
                "A building at a harbour gets a better rate, 3 or 2 for 1. Other players can be "
                "cheaper still."
            ),
            lazy("Under Trade, choose Players, and offer 1 wool for 1 ore."),
            ["offer 1 wool for 1 ore"],
            replies=[(1, "decline 1"), (2, "accept 1")],
        ),
        Task(
            lazy("Each player accepts, declines or counters, and you have the last word."),
            lazy("Sam accepts, so close the trade."),
            ["confirm 1 with 2"],
            also_lit=["withdraw"],
        ),
        Task(
            lazy(
                "A city replaces one of your settlements. It is worth 2 points, and gathers two "
                "cards at a time."
            ),
            lazy("Press City, and choose a settlement."),
            ["build city *"],
        ),
    ],
    closing=lazy(
        "That makes 4 points. After rolling, you may trade and build as often as you like, "
        "in any order."
    ),
)

ROBBER = Chapter(
    title=lazy("A 7, and the robber"),
    players=3,
    position={
        **GROWN,
        "hands": [{"wool": 4, "lumber": 2, "grain": 1, "brick": 1}, *OTHERS_HANDS],
        "dice": [7],
    },
    tasks=[
        Task(lazy("You hold 8 cards. That is a risk, as you will see."), lazy("Roll."), ["roll"]),
        Task(
            lazy("A 7! No field pays, and everyone with more than 7 cards loses half of them."),
            lazy("Choose any 4 cards, and discard them."),
            ["discard *"],
            times=4,
        ),
        Task(
            lazy(
                "Whoever rolls a 7 moves the robber, and steals a card from somebody on that "
                "field. It pays nothing while he stays."
            ),
            lazy("Block Robin's 6 or Sam's 8."),
            ["robber 6,8 steal 1", "robber 11,11 steal 2"],
        ),
    ],
    closing=lazy(
        "You stole a card, and your turn goes on as usual. A 7 is the likeliest roll, so "
        "spend your cards before they pile up."
    ),
)

WINNING = Chapter(
    title=lazy("The race to 10"),
    players=3,
    position={
        "settlements": [["7,15"], ["5,9", "7,7"], ["4,12", "3,9"]],
        "cities": [["5,15", "9,15"], ["9,7"], ["10,12"]],
        "roads": [
            ["5,15 6,16", "6,16 7,15", "7,15 8,16", "8,16 9,15"],
            [*ROBINS_ROADS, "7,7 8,6"],
            [*SAMS_ROADS, "4,10 4,12", "3,9 4,10"],
        ],
        "hands": [{"lumber": 1, "grain": 1, "ore": 1}, *OTHERS_HANDS],
        "cards": [["knight"]],
        "knights": [2],
        "robber": "5,17",
        "deck": ["point", "knight", "monopoly", "knight", "roads", "plenty", "knight"],
        "dice": [5],
    },
    tasks=[
        Task(
            lazy(
                "You have 5 points, and the robber is on your brick. You may play one development "
                "card a turn, and a knight moves him."
            ),
            lazy("Open the card beside your resources, and play it."),
            ["play knight"],
        ),
        Task(
            lazy(
                "That was your third knight, which makes the largest army: 2 points, until "
                "somebody plays more."
            ),
            lazy("Send the robber to a lit field."),
            ["robber 6,8 steal 1", "robber 11,11 steal 2"],
        ),
        Task(lazy("You have 7 points, and your brick is free again."), lazy("Roll."), ["roll"]),
        Task(
            lazy(
                "Your cities gather double. Now, the first unbroken run of five roads is the "
                "longest road, for another 2 points. You have four."
            ),
            lazy("Build a road at either end."),
            [
                "build road 4,16 5,15",
                "build road 5,13 5,15",
                "build road 9,13 9,15",
                "build road 9,15 10,16",
            ],
        ),
        Task(
            lazy(
                "9 points! A development card costs wool, grain and ore. Most are knights, some "
                "bring roads or resources, and five are a point."
            ),
            lazy("Press Card, and try your luck."),
            ["buy card"],
        ),
    ],
    closing=lazy(
        "A victory point! That makes 10 on your own turn, so you win: 5 for buildings, 2 "
        "for the army, 2 for the road and 1 for the card."
    ),
)

LESSON = Lesson(
    [SETTING_UP, BUILDING, TRADING, ROBBER, WINNING], stylesheets=["games/catan/lesson.css"]
)
