"""The simulation: pure, and in whole numbers. Start at `tick.py` and `orders.py`."""
