"""One file for each role that does something. `night.py` holds the order in which they act."""
