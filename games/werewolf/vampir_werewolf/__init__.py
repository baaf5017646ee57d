"""Vampir Köylü (Werewolf). `manifest.py` is the way in."""

GAME_ID = "vampir"
SAVED_DECKS = "werewolf_decks"
"""The store's namespace of each account's decks."""
