"""The quiz, with its question sets. `manifest.py` is the way in."""
