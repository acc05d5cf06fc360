from datetime import timedelta

from lobby.work import heartbeat


def test_a_turn_is_told_on_time_though_the_clock_was_set_back(
    ada, ben, start, service, wait, pass_minutes, time_machine
):
    service.hook(ada)
    start(ada, ben)
    pass_minutes(5)
    assert len(service.take()) == 1

    start(ada, ben)
    time_machine.shift(timedelta(hours=-1))
    heartbeat.beat()
    pass_minutes(5)
    assert len(service.take()) == 1
