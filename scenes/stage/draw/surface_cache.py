"""Pictures that were costly to make, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_OVERHEAD = 600  # bytes that even the smallest entry costs


class SurfaceCache:
    """Forgets the pictures that were used longest ago."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if surface := self.find(key):
            return surface
        made = make()
        surface = self._surfaces.setdefault(key, made)
        if surface is not made:  # the other thread made it meanwhile
            return surface
        self.used += _weight(surface)
        while self.used > self.budget and len(self._surfaces) > 1:
            self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.used = 0


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + _OVERHEAD
