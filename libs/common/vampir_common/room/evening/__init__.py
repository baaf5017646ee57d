"""What outlasts a game: the ledger of an evening, and the standings and the ceremony that follow from it."""
