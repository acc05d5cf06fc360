"""The board of Siedler of Catan."""
