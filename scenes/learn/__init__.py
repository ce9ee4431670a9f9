"""Teaching the games: the rulebook, lessons, hints and notes."""
