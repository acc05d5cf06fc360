import pytest

from games.core.i18n import lazy
from lobby import limits
from lobby.refusals import Malformed, TooFast, TooLarge

TOO_MANY_LINES = lazy("The limit is {count} lines a minute.")


def test_a_message_may_be_64_kib_and_no_more():
    assert len(limits.read_message('"' + "a" * 65534 + '"', str)) == 65534
    with pytest.raises(TooLarge, match="64 KiB"):
        limits.read_message('"' + "é" * 32768 + '"', str)


def test_json_may_be_nested_twenty_deep_and_no_more():
    assert limits.read_message("[" * 20 + "]" * 20, list)
    with pytest.raises(Malformed, match="20 deep"):
        limits.read_message("[" * 21 + "]" * 21, list)


def test_brackets_in_text_are_not_nesting():
    assert limits.read_message('"\\"' + "[" * 50 + '"', str) == '"' + "[" * 50


@pytest.mark.parametrize("data", ["", "{", b'"\xff"', '"\\ud800"', '"' * 60_001])
def test_what_is_not_json_is_malformed(data):
    with pytest.raises(Malformed):
        limits.read_message(data, str)


def test_an_allowance_is_each_accounts_own_and_comes_back(wait):
    for who in ("ada", "ada", "ben"):
        limits.spend(TOO_MANY_LINES, who, 2, seconds=60)
    with pytest.raises(TooFast, match="2 lines a minute") as refused:
        limits.spend(TOO_MANY_LINES, "ada", 2, seconds=60)

    wait(seconds=refused.value.retry_after)
    limits.spend(TOO_MANY_LINES, "ada", 2, seconds=60)
