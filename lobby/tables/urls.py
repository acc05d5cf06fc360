from django.urls import include, path

from lobby.tables.views import actions, games, home, table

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
    path("pace/", actions.pace, name="pace"),
    path("answer/", actions.answer, name="answer"),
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
