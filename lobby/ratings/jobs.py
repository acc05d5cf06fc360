from lobby.ratings import ledger

ledger.RATE_MATCH.handler(ledger.rate)
ledger.RECALCULATE.handler(ledger.recalculate)
