"""The Moral Boat's part in the review."""
