import pytest

from lobby.evenings import option_sets
from lobby.evenings.models import OptionSet
from lobby.refusals import Conflict
from tests import cast

CHOSEN = {"whole": "whot", "players": "5", "pace": "live:20", "timeout_forfeits": "on"}


def save(who, **form):
    return cast.client_of(who).post("/games/whot/save-options/", {**CHOSEN, **form}, follow=True)


def test_saved_options_fill_the_form_and_a_name_used_again_is_replaced(ada, ben):
    assert "One timeout loses" in save(ada).text
    assert not OptionSet.objects.exists()
    save(ada, name="Thursday rules", players="3")
    form = save(ada, name="Thursday rules").context["form"]
    assert [form[it].value() for it in ("players", "pace", "friendly")] == ["5", "live:20", ""]
    assert OptionSet.objects.count() == 1
    assert "Thursday rules" not in cast.client_of(ben).get("/games/whot/").text


def test_only_the_staff_save_and_delete_for_everyone(ada, staff, client):
    assert save(ada, name="Mine", for_all="on").status_code == 403
    save(staff, name="<b>Club</b>", for_all="on")
    assert "&lt;b&gt;Club" in client.get("/games/whot/").text
    address = f"/saved-options/{OptionSet.objects.get().pk}/delete/"
    assert cast.client_of(ada).post(address).status_code == 403
    cast.client_of(staff).post(address)
    assert not OptionSet.objects.exists()


def test_what_no_longer_exists_is_named_and_the_rest_is_filled_in(ada):
    values = {"players": "99", "option_magic_beans": "on", "pace": "live:20"}
    saved = option_sets.save(ada, "whot", "Old", values, for_all=False)
    page = cast.client_of(ada).get(f"/saved-options/{saved.pk}/?next=//else.invalid/", follow=True)
    assert "no longer exist: " in page.text
    assert "magic beans" in page.text
    assert page.redirect_chain == [(f"/games/whot/?pace=live%3A20&saved={saved.pk}", 302)]


def test_past_the_limit_a_set_can_still_be_replaced(ada):
    for number in [*range(option_sets.MAX_SETS), 0]:
        option_sets.save(ada, "whot", str(number), {}, for_all=False)
    with pytest.raises(Conflict, match="At most 12"):
        option_sets.save(ada, "whot", "More", {}, for_all=False)
