"""The screen of a deduction puzzle."""
