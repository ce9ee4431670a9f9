"""Pictures that were costly to make, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_OVERHEAD = 600  # bytes that even the smallest entry costs
_FRAME_BEGAN, _NOTHING = object(), Surface((0, 0))


class SurfaceCache:
    """Forgets the pictures that were used longest ago, but none used since `begin_frame`."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def begin_frame(self) -> None:
        self._surfaces[_FRAME_BEGAN] = _NOTHING
        self._surfaces.move_to_end(_FRAME_BEGAN)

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
        self._shrink_to(self.budget)
        return surface

    def make_room(self, size: tuple[int, int]) -> None:
        """For a picture, and for another as large that it is painted from."""
        self._shrink_to(self.budget - 2 * 4 * size[0] * size[1])

    def clear(self) -> None:
        self._surfaces.clear()
        self.used = 0

    def _shrink_to(self, most: int) -> None:
        while self.used > most and len(self._surfaces) > 1:
            if next(iter(self._surfaces)) is _FRAME_BEGAN:
                return
            self.used -= _weight(self._surfaces.popitem(last=False)[1])


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + _OVERHEAD
