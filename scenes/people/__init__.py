"""People: their profile, their rivals' greetings and their achievements."""
