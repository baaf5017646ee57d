"""Where the store keeps question sets. Free of pydantic, so that the command starts quickly."""

SETS = "question_sets:"
"""Followed by an account's id. The journal cannot rebuild these."""
NEWEST_SET = "newest_question_set"
CARDS = "question_set_cards:"
"""Followed by an account's id. They follow from its sets."""
DRAWN = "questions_drawn:"
"""Followed by an account's id. For each set, the ids of the questions that it has given, the latest last."""
