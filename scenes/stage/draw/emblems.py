"""The six emblems, each with its colour. Which seat has which is up to the scene's `emblems`."""

from collections.abc import Sequence

_OF_SEAT = "emblem of seat "


def emblem_art(emblem: int) -> str:
    return f"common/emblem{emblem}"


def seat_emblem(seat: int) -> str:
    """A name for `ui.art`, or for an icon, which stands for that seat's emblem."""
    return f"{_OF_SEAT}{seat}"


def emblem_of(emblems: Sequence[int], seat: int) -> int:
    return emblems[seat - 1] if 0 < seat <= len(emblems) else seat


def resolve_emblem(emblems: Sequence[int], name: str) -> str:
    """The art that a `seat_emblem` stands for. Any other name is left as it is."""
    if name.startswith(_OF_SEAT):
        return emblem_art(emblem_of(emblems, int(name.removeprefix(_OF_SEAT))))
    return name
