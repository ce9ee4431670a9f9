"""King of the Sea's part in the review."""
