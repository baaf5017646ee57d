"""Leaderboards, replays, quests and the spending of Life Tokens."""
