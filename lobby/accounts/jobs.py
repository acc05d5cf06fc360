from lobby.accounts import outbox

outbox.SEND_LETTER.handler(outbox.send)
