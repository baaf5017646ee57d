"""The players and the moderator of a rehearsal."""
