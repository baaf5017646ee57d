"""What a game must provide. No game is named here."""
