"""The logbook's challenges: their files, their verdicts, and the stars that people have won."""
