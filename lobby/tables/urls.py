from django.urls import include, path

from lobby.tables.views import actions, games, handover, home, orders, requests, table

at_a_table = [
    path("", table.table, name="table"),
    path("move/", table.move, name="move"),
    path("moves/", table.legal_moves, name="legal_moves"),
    path("join/", actions.join, name="join"),
    path("setup/", actions.choose_setup, name="choose_setup"),
    path("leave/", actions.leave, name="leave"),
    path("add-bot/", actions.add_bot, name="add_bot"),
    path("remove/", actions.remove, name="remove"),
    path("start/", actions.start, name="start"),
    path("ready/", actions.ready, name="ready"),
    path("take-back/", actions.take_back, name="take_back"),
    path("answer/", requests.answer, name="answer"),
    path("pace/", requests.pace, name="pace"),
    path("pause/", requests.pause, name="pause"),
    path("go-on/", requests.go_on, name="go_on"),
    path("more-time/", requests.give_time, name="give_time"),
    path("call-off/", requests.call_off, name="call_off"),
    path("let-a-bot-play/", requests.let_a_bot_play, name="let_a_bot_play"),
    path("stop-waiting/", requests.stop_waiting, name="stop_waiting"),
    path("orders/", orders.standing_orders, name="standing_orders"),
    path("hand-over/", handover.offer, name="offer_seat"),
    path("take-over/<slug:token>/", handover.take_over, name="take_over_seat"),
    path("rematch/", actions.rematch, name="rematch"),
    path("rematch/decline/", actions.no_rematch, name="decline_rematch"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("turns/", home.turn_badge, name="turn_badge"),
    path("turns/next/", home.next_turn, name="next_turn"),
    path("tables/calling/", table.calling, name="calling_tables"),
    path("tables/closed/", table.closed, name="table_closed"),
    path("games/<slug:game>/", games.new_table, name="new_table"),
    path("games/<slug:game>/rules/", games.rules, name="rules"),
    path("matches/<slug:match_id>/", include(at_a_table)),
]
