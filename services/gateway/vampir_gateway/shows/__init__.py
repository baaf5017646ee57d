"""Hosts' saved shows, and how one becomes a room's."""
