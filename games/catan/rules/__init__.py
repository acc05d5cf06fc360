"""The rules, one concept a module. `gate` checks and makes a move, and `listing` lists them."""
