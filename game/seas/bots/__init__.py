"""Bots for King of the Sea."""
