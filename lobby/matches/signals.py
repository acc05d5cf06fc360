"""What other apps can act on. Each is sent inside the match's transaction, with `change`."""

from django.dispatch import Signal

player_seated = Signal()
"""With `player`. The match has not started yet, even if theirs was the last seat."""
player_called = Signal()
"""With `seat`: a live table is full, and waits a short while for this player to come."""
call_ended = Signal()
"""The table calls no longer, whether or not everyone came."""
call_missed = Signal()
"""With `seat`, which its player is about to lose for not coming."""
fell_through = Signal()
"""With `players`, who are left without the table that they sat at or were invited to."""
match_started = Signal()
turn_began = Signal()
"""With `seat`: play now waits for this person, and their clock, if any, is set."""
offer_changed = Signal()
"""Some seat's `has_offer` differs: an offer was made, answered or closed."""
deadline_moved = Signal()
"""With `seat`: a clock was started, or restarted, or given more time."""
order_carried_out = Signal()
"""With `seat`, whose standing order has made a move. Nobody else may learn that."""
time_ran_out = Signal()
"""With `seat`, whose `stand_in` or `has_left` says how far that went."""
match_ended = Signal()
"""Once, when a match that had started is finished or aborted. A receiver only schedules a job."""
match_voided = Signal()
"""A receiver only schedules a job."""
engine_failed = Signal()
rematch_opened = Signal()
"""With `player`, who asked for it. The change is of the old match, whose `rematch_id` is set."""
proposal_changed = Signal()
"""A request was made, agreed to or closed. `proposals.of` gives the one that is open now."""
proposal_declined = Signal()
"""With `proposal`, and `seat`, which declined it."""
seat_changed_hands = Signal()
"""With `seat`, which has its new player, `former` and `is_same_person`."""
seat_offered = Signal()
"""With `seat`, and `player`, who may ask to take it over."""
seat_offer_closed = Signal()
"""With `seat` and `player`, as above, while the seat still has the offer's token."""
pause_ran_out = Signal()
"""An agreed pause has ended by itself, and the clocks run again."""
time_given = Signal()
"""With `seat`, which has more time, and `gift`, the news of that."""
silence_warned = Signal()
"""With `seat`, which keeps an untimed match waiting and will soon be overdue."""
silence_ended = Signal()
"""With `seat`, whose warning no longer holds."""
seat_overdue = Signal()
"""With `seat`: those who wait for it may now let a bot play, or end the match."""
