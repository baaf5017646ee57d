"""Bots who fill a room for a rehearsal. It is a copy of the real room, which so keeps no trace of them."""
