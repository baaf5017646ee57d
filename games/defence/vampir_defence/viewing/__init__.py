"""Turns a battle into frames. Nothing here changes it."""
