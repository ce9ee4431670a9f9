"""What every screen stands on. Start with `scene`, then `canvas`, `motion` and `layout`."""
