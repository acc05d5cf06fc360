import pytest

from games import SetupError
from games.core.options import Choice, Number, Switch, read_options

DECLARED = [
    Switch("fast", "Fast", "Play fast.", False),
    Number("size", "Size", "How many.", 5, 3, 12),
    Choice("board", "Board", "Which board.", "fixed", {"fixed": "Fixed", "random": "Shuffled"}),
]
DEFAULTS = {"fast": False, "size": 5, "board": "fixed"}


@pytest.mark.parametrize("given", [None, {}, {"size": None}])
def test_what_is_not_given_takes_its_default(given):
    assert read_options(DECLARED, given) == DEFAULTS


def test_typed_text_reads_like_the_value():
    given = {" FAST ": " Yes ", "size": " 12 ", "Board": "Random"}
    assert read_options(DECLARED, given) == {"fast": True, "size": 12, "board": "random"}


@pytest.mark.parametrize(
    ("key", "value", "wanted"),
    [
        *[("fast", value, "true or false") for value in ("maybe", 1, [])],
        *[("size", value, "3 to 12") for value in (2, 13, True, 5.0, "five", "²", "9" * 5000)],
        *[("board", value, "fixed or random") for value in ("round", 1, [])],
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_is_refused_with_what_would_do(key, value, wanted):
    with pytest.raises(SetupError, match=f"{key} must be .*{wanted}") as refused:
        read_options(DECLARED, {key: value})
    assert len(str(refused.value)) < 120


def test_an_unknown_option_is_refused_with_the_known_ones():
    with pytest.raises(SetupError, match=r"'slow'.*fast, size, board"):
        read_options(DECLARED, {"slow": True})


def test_options_must_be_a_mapping():
    with pytest.raises(SetupError, match="mapping"):
        read_options(DECLARED, ["fast"])


def test_an_option_describes_its_value_for_players():
    values = zip(DECLARED, [True, 7, "random"], strict=True)
    described = [option.describe(value) for option, value in values]
    assert described == ["Fast: on", "Size: 7", "Board: Shuffled"]
