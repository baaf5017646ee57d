"""The players and the moderator of a rehearsal. They see only what their screens would."""
