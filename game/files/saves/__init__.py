"""Saved games: the format, writing, loading and the library."""
