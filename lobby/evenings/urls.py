from django.urls import include, path

from lobby.evenings.views import option_sets, organising, rooms, tables

in_a_room = [
    path("", rooms.room, name="room"),
    path("screen/", rooms.screen, name="room_screen"),
    path("follow/", rooms.follow, name="follow_room"),
    path("check-in/", rooms.check_in, name="check_in"),
    path("check-out/", rooms.check_out, name="check_out"),
    path("tables/", organising.set_tables, name="set_room_tables"),
    path("tables/mix/", organising.mix, name="mix_room"),
    path("tables/start/", organising.start_tables, name="start_room_tables"),
    path("tables/close/", organising.close_table, name="close_room_table"),
    path("drop/", organising.drop, name="drop_from_room"),
    path("close/", organising.close, name="close_room"),
]

at_a_table = [
    path("order/", tables.order, name="order_seats"),
    path("pass/", tables.pass_table, name="pass_table"),
    path("next-game/", tables.next_game, name="next_game"),
    path("score/", tables.running_score, name="running_score"),
]

urlpatterns = [
    path("rooms/", organising.game_night, name="game_night"),
    path("rooms/<slug:room_id>/", include(in_a_room)),
    path("matches/<slug:match_id>/", include(at_a_table)),
    path("games/<slug:game>/save-options/", option_sets.save, name="save_options"),
    path("saved-options/<int:set_id>/", option_sets.use, name="use_options"),
    path("saved-options/<int:set_id>/delete/", option_sets.delete, name="delete_options"),
]
