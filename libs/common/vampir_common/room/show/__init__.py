"""A prepared evening, as a room runs it."""
