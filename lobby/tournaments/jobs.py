"""The tournaments' due work."""

from functools import partial

from lobby.tournaments import entries, matches, news, organising, rounds, tasks, watching

tasks.START.handler(organising.start_if_due)
tasks.ADVANCE.handler(rounds.advance)
tasks.ADVANCE_LARGE.handler(partial(rounds.advance, in_another_process=True))
tasks.TEND_TABLE.handler(matches.tend_next)
tasks.FOLLOW_MATCH.handler(matches.follow)
tasks.FOLLOW_PLAYER.handler(lambda player_id: entries.follow_player(int(player_id)))
tasks.WATCH.handler(watching.watch)
tasks.TELL.handler(news.tell_some)
