"""The members of the site: who they are, who is here, following, and invitations to a table."""
