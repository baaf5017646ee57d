"""Lobbies for the arena. Their rules are in `rules/lobby.py`."""
