from lobby.members import invitations

invitations.LAPSE.handler(invitations.lapse)
