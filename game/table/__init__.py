"""One game in progress, with no window: the table, and the screens that follow it."""
