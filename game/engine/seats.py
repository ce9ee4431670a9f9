"""Seats count from 1. Two further viewers sit in no seat."""

from typing import Final, TypeAlias

Seat: TypeAlias = int

PUBLIC: Final[Seat] = 0
"""Sees what the whole table sees."""

ALL_SEEING: Final[Seat] = -1
"""Sees every secret. Only a finished game is shown this way."""
