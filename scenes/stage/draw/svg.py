"""Writing SVG for shapes that depend on the layout, in the screen's own units."""

from collections.abc import Iterable

from scenes.stage.layout import Box, Point


def svg_path(points: Iterable[Point], style: str, *, closed: bool = False) -> str:
    steps = " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return f'<path d="M{steps}{"Z" if closed else ""}" {style}/>'


def svg_document(box: Box, shapes: Iterable[str]) -> str:
    frame = f'width="{box.w}" height="{box.h}" viewBox="{box.x} {box.y} {box.w} {box.h}"'
    return f"<svg {frame}>{''.join(shapes)}</svg>"
