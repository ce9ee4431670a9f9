"""Deduction puzzles: a finished scene, premises about it, and a question with one answer."""
