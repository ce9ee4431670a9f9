"""The catalogues of visible text, and events told in plain words."""
