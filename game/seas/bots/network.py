"""The learned model: one small network, run for each seat, whose outputs compete for the win.

It works in whole numbers, so that every platform gets the same answer. A row of weights is packed
into one long integer, 32 bits to a unit, and so a single multiplication does for a whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct as Layout

from msgspec import Struct, json

from game.paths import ASSETS
from game.seas.bots.features import SEAT_NAMES, TABLE_NAMES, Row

WEIGHTS_FILE = ASSETS / "models" / "seas.json"
WEIGHT_BITS, VALUE_BITS = 10, 9
"""Binary places in a weight, and in a feature or a unit's value."""
ONE = 1 << VALUE_BITS
_PRODUCT = ONE << WEIGHT_BITS


class Weights(Struct, frozen=True):
    """Each matrix has a row for each input."""

    table: dict[str, list[int]]
    """From the table's features to the first layer. They include 1 for the table's size."""
    seat: dict[str, list[int]]
    own: list[list[int]]
    """From a seat's first layer to its second."""
    everyone: list[list[int]]
    """From the mean of all seats' first layers to each second layer. The last row is the bias."""
    win: list[int]
    """From a seat's two layers to the logarithm of its odds."""
    pace: list[int]
    """From the mean of the second layers to how near the end is. The last is the bias."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self._table = _packed(weights.table[name] for name in TABLE_NAMES)
        self._seat = _packed(weights.seat[name] for name in SEAT_NAMES)
        self._own, self._everyone = _packed(weights.own), _packed(weights.everyone)
        self._first, self._second = _Layer(len(weights.own)), _Layer(len(weights.own[0]))
        self._win_first = weights.win[: len(weights.own)]
        self._win_second = weights.win[len(weights.own) :]
        self._pace = weights.pace

    def __call__(self, table: Row, seats: Iterable[Row]) -> list[float]:
        """How near the end is, from 0 to 1, and then each seat's chance of winning."""
        shared = _weigh(table, self._table)
        firsts = [self._first.fire(shared + _weigh(row, self._seat)) for row in seats]
        count = len(firsts)
        mean = [total // count for total in map(sum, zip(*firsts, strict=True))]
        shared = _dot([*mean, ONE], self._everyone)
        odds, pace, total = [], self._pace[-1] * ONE * count, 0.0
        for first in firsts:
            second = self._second.fire(shared + _dot(first, self._own))
            pace += sum(map(mul, second, self._pace))
            score = sum(map(mul, first, self._win_first)) + sum(map(mul, second, self._win_second))
            odds.append(_exp(score / _PRODUCT))
            total += odds[-1]
        return [1 / (1 + _exp(-pace / count / _PRODUCT)), *[each / total for each in odds]]


class _Layer:
    """Unpacks sums, and keeps those above zero."""

    def __init__(self, units: int) -> None:
        self._layout = Layout(f"<{units}i")
        self._ones = _packed([[1] * units])[0]
        self._signs = self._ones << 31

    def fire(self, sums: int) -> tuple[int, ...]:
        sums += self._signs  # no unit borrows from the next, and its top bit says it is positive
        kept = (sums >> 31 & self._ones) * ((1 << 31 - WEIGHT_BITS) - 1)
        return self._layout.unpack(
            (sums >> WEIGHT_BITS & kept).to_bytes(self._layout.size, "little")
        )


def _packed(rows: Iterable[Sequence[int]]) -> list[int]:
    return [sum(weight << 32 * unit for unit, weight in enumerate(row)) for row in rows]


def _dot(values: Sequence[int], rows: list[int]) -> int:
    return sum(map(mul, filter(None, values), compress(rows, values)))


def _weigh(features: Row, rows: list[int]) -> int:
    return sum(map(mul, [int(x * ONE) for x in filter(None, features)], compress(rows, features)))


def _exp(x: float) -> float:
    """`math.exp` may differ between platforms in its last bit."""
    x = min(max(x, -100), 100) / 64
    x = 1 + x * (1 + x * (0.5 + x * (1 / 6 + x / 24)))
    for _ in range(6):
        x *= x
    return x


@cache
def shipped_network() -> Network:
    return Network(json.decode(WEIGHTS_FILE.read_bytes(), type=Weights))
