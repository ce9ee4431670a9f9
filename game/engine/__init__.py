"""What every game shares: moves, events, chance, the Rules protocol and the Match."""
