from django.dispatch import Signal

line_said = Signal()
"""With `line`, inside the transaction that adds it."""
