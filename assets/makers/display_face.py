"""Cuts the titles' face out of LXGW WenKai Bold: `python -m assets.makers.display_face [FONT]`.

It keeps Latin, the common Chinese characters and whatever else the catalogues and cards use, so new
text seldom needs a new cut. The licence reserves the font's name, so the cut has another.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from assets.makers import lettering
from game.paths import ASSETS
from scenes.stage.draw.typeface import font_path

DEBIAN_FONT = Path("/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf")
_NAMES = {
    1: "Saltdeck Display",
    2: "Regular",
    3: "Saltdeck Display",
    4: "Saltdeck Display",
    6: "SaltdeckDisplay",
}
_NOTICES = [0, 7, 13, 14]  # copyright, trademark, and the licence with its address


def characters() -> str:
    latin = "".join(map(chr, range(0x20, 0x180)))
    first_level = bytes(b for n in range(3755) for b in (0xB0 + n // 94, 0xA1 + n % 94))
    texts = [*(ASSETS / "locales").glob("*.yaml"), *(ASSETS.parent / "cards").glob("*.yaml")]
    return latin + first_level.decode("gb2312") + "".join(t.read_text("utf-8") for t in texts)


def cut(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = Options(name_IDs=_NOTICES, hinting=False, layout_features=[])
    options.drop_tables += ["BASE", "vhea", "vmtx"]
    subsetter = Subsetter(options)
    subsetter.populate(text=characters())
    subsetter.subset(font)
    for number, name in _NAMES.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(font_path(family="display"))


if __name__ == "__main__":
    cut(Path(sys.argv[1]) if sys.argv[1:] else DEBIAN_FONT)
    lettering.main()
