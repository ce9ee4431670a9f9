"""The boat, the island, the five figures and their cards."""
