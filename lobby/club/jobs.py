from lobby.club import announcements

announcements.TELL_MEMBERS.handler(announcements.tell_the_next_few)
