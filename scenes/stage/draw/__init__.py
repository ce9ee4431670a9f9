"""Painting shapes, pictures and text, and keeping what was costly to make."""
