from lobby.moderation import sanctions

sanctions.END_SANCTION.handler(sanctions.end_if_due)
