"""The rules of The Moral Boat: cards, state, events, and what each move does."""
