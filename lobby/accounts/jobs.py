from lobby.accounts import guests, outbox

guests.FORGET_GUEST.handler(guests.forget)
outbox.SEND_EMAIL.handler(outbox.send)
