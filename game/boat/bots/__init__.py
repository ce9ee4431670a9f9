"""Bots for The Moral Boat."""
