"""Writes every drawing into assets/art: `python -m assets.makers.seas`."""

from pathlib import Path

from assets.makers.seas import chart, common, frames, icons, islands, portraits, ships

ART = Path(__file__).parents[2] / "art"


def drawings() -> dict[str, str]:
    """Each drawing's SVG, by its path under assets/art without the suffix."""
    families = (chart, common, frames, icons, islands, portraits, ships)
    return {name: svg for family in families for name, svg in family.drawings().items()}


def main() -> None:
    for name, svg in drawings().items():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
