import pytest

from lobby.boards.jinja import breakable


@pytest.mark.parametrize(
    ("name", "html"),
    [
        ("Bartholomäus", "Bartholomäus"),
        ("Wolfgang_Amadeus.M", "Wolfgang_<wbr>Amadeus.<wbr>M"),
        ("MaximilianeÖsterreich", "Maximiliane<wbr>Österreich"),
        ("ADA__", "ADA__"),
        ("<b>_&", "&lt;b&gt;_<wbr>&amp;"),
    ],
)
def test_a_name_may_wrap_between_its_words_and_stays_text(name, html):
    assert breakable(name) == html
