"""Learns the model that the hard bot of King of the Sea plays by. See docs/bots.md."""
