"""The games that a room can play. Pure: no I/O, no clock, no chance of their own."""
