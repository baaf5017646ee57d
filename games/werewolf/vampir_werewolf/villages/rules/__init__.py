"""The rules. Pure: no I/O, no clock, no chance of their own."""
