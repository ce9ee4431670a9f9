"""The table of Shells."""
