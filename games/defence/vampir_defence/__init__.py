"""The tower defence."""
