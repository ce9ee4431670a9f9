"""The Moral Boat put into words: events, speeches, goals, hints and the rulebook."""
