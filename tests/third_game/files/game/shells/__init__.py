"""Shells: dig for a card or rest for a point, until someone has enough."""
