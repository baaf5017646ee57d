"""Where the store keeps question sets. Free of pydantic, so that the command starts quickly."""

SETS = "question_sets:"
"""Followed by an account's id. The journal cannot rebuild these."""
NEWEST_SET = "newest_question_set"
