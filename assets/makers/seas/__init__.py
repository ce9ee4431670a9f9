"""Draws the art of King of the Sea and the pieces both games share."""
