"""Talk at a table, and in rooms that other apps own."""
