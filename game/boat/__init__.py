"""The rules of The Moral Boat."""
