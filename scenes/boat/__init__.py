"""The table of The Moral Boat."""
