"""Computer players. They are handed one seat's view and events, never the state."""
