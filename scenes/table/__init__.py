"""What both games' tables share. Start with `base`."""
