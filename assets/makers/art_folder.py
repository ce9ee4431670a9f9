"""Writing drawings into assets/art."""

from collections.abc import Mapping

from game.paths import ART


def write_drawings(drawings: Mapping[str, str]) -> None:
    """Each SVG is keyed by its path under assets/art, without the suffix."""
    for name, svg in drawings.items():
        path = ART / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")
