import re

from django.urls import reverse

import games
from lobby.matches.installed import title_of
from tests import cast
from tests.lobby.ratings.results import beat
from tests.pseudo import readable, unreached


def test_the_catalogue_reaches_profiles_and_leaderboards(pseudo_language, ada, ben, cy):
    finished = beat(ada, ben)
    cast.match(ada, ben)
    addresses = [reverse("profile", args=[it.username]) for it in (ada, ben, cy)]
    addresses += [reverse("leaderboards"), reverse("leaderboard", args=["whot"])]
    addresses += [reverse("rating_changes", args=[finished]), reverse("delete_account")]
    client, reader = cast.client_of(ada), {"Accept-Language": pseudo_language}
    names = ["Ada", "Ben", "Cy", *map(title_of, games.names())]
    for address in addresses:
        main = re.search("<main.*</main>", client.get(address, headers=reader).text, re.DOTALL)[0]
        assert unreached(readable(main), names) == set(), address


def test_a_chart_in_german_has_no_decimal_comma_in_its_drawing(client, ada, ben):
    for _ in range(3):
        beat(ada, ben)
    page = client.get(reverse("profile", args=["Ada"]), headers={"Accept-Language": "de"}).text
    assert " in 3 Partien" in page
    assert 'cx="33.33%"' in page
    assert not re.findall(r'="\d+,\d+%"', page)
