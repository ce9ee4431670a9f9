"""The rules of King of the Sea."""
