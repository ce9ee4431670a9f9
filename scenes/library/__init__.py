"""Saved games, replays, statistics and card packs."""
