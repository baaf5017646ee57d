"""Seasons: several evenings, one ranking."""
