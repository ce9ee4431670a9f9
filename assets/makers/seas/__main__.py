"""Writes every drawing into assets/art: `python -m assets.makers.seas`."""

from assets.makers.art_folder import write_drawings
from assets.makers.seas import chart, common, frames, icons, islands, medals, portraits, ships


def drawings() -> dict[str, str]:
    families = (chart, common, frames, icons, islands, medals, portraits, ships)
    return {name: svg for family in families for name, svg in family.drawings().items()}


if __name__ == "__main__":
    write_drawings(drawings())
