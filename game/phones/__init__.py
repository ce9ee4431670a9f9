"""Phones as private screens: a server on its own thread, and a room on the table's."""
