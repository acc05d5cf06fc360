from tests import cast


def given(answer):
    return [order["name"] for order in answer.json()["items"] if order["given"]]


def test_a_program_gives_orders_that_only_it_can_read(api, ada, ben):
    here = f"/matches/{cast.match(ada, ben, game='catan')}"
    before = api(ben).get(here).json()

    assert given(api(ada).post(f"{here}/orders", {"orders": ["roll"]})) == ["roll"]
    refused = api(ada).post(f"{here}/orders", {"orders": ["end-paired"]})

    assert (refused.status_code, "decline-unpayable" in refused.json()["detail"]) == (422, True)
    assert given(api(ada).get(f"{here}/orders")) == ["roll"]
    assert (given(api(ben).get(f"{here}/orders")), api(ben).get(here).json()) == ([], before)
