"""One sitting, with no window: who holds the screen, bots' turns and autosave."""
