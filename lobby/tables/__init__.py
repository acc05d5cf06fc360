"""The lobby and the table: their pages and their sockets."""
