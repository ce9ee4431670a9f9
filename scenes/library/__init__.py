"""Saved games, replays and card packs."""
