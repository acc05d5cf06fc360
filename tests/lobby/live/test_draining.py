from lobby.live import draining


def test_a_bot_waits_for_the_messages_in_hand_but_not_for_ever(monkeypatch):
    drain, glances = draining.Drain(), []
    monkeypatch.setattr(draining.time, "sleep", glances.append)

    drain.wait_for_a_lull()
    assert len(glances) == 1

    with drain.handling():
        drain.wait_for_a_lull()
    assert len(glances) == 1 + draining.MOST_GLANCES
