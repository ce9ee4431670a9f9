"""The review of a finished game: winning chances through it, and a seat's turning points."""
