"""Synthesises every sound: `python -m assets.makers.sounds`."""
