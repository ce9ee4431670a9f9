"""The logbook: its chart of challenges, their goals at the table, and their verdicts."""
