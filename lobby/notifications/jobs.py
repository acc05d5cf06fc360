from lobby.notifications import outbox, reminders

reminders.ANNOUNCE_TURN.handler(reminders.announce_turn)
reminders.WATCH_CLOCK.handler(reminders.watch_clock)
outbox.ROUTE.handler(outbox.route)
outbox.SEND.handler(outbox.send)
