"""How a change reaches open pages. The socket is only a hint: the database is the truth."""
