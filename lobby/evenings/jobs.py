from lobby.evenings import rooms

rooms.CLOSE_ROOM.handler(rooms.close_room)
rooms.FORGET_ROOM.handler(rooms.forget_room)
