"""Vampir Köylü (Werewolf). `manifest.py` is the way in."""

GAME_ID = "vampir"
