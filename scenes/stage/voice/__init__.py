"""Speech: the narrator and the screen reader share one voice."""
