"""Title, set-up, pause and settings."""
