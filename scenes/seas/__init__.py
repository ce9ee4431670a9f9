"""The table of King of the Sea."""
