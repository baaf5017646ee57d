"""The siege: the game that a room plays, with a run at each table."""
