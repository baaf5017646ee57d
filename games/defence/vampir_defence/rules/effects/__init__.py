"""Every kind of effect that content may use. `base.py` says what one is."""
