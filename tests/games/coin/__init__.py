"""A tiny game that only the tests have: everyone calls a side, and the host tosses."""
