"""The chart, and the cards and ships on it."""
