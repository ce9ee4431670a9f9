"""Draws the scenery, card frames and title pictures: `python -m assets.makers.boat`."""
