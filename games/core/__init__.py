"""What every game shares: the contract, the table, chance and records."""
