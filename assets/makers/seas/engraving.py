"""SVG marks in the sea chart's engraved style, of ink lines and hatching that pygame can draw."""

import re

from assets.makers.palette import INK, dim, lit
from assets.makers.paths import hatching, oval

_AXES = {"down": (0, 0, 0, 100), "across": (0, 0, 100, 0), "slant": (85, 0, 15, 100)}


def blend(axis: str, *colours: str) -> str:
    """A gradient fill (down, across, slant or round); a colour may end in two digits of alpha.

    Its name describes it in full, so `document` can define it without any registry.
    """
    return f"url(#{axis}-{'-'.join(colour[1:] for colour in colours)})"


def shape(outline: str, fill: str, width: float = 2, line: str = INK) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{line}" stroke-width="{width}"/>'


def wash(outline: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}"{_opacity(opacity)}/>'


def line(path: str, width: float = 1.5, colour: str = INK, opacity: float = 1) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"{_opacity(opacity)}/>'


def dashes(path: str, width: float, colour: str, dash: float, gap: float) -> str:
    return f'<g stroke-dasharray="{dash} {gap}">{line(path, width, colour)}</g>'


def rod(path: str, width: float, colour: str, edge: float = 1.2) -> str:
    """A coloured stroke with an ink edge: a spar, a rope, a braid."""
    return line(path, width + 2 * edge) + line(path, width, colour)


def rounded(outline: str, colour: str, width: float = 2) -> str:
    """An inked shape, lit from the upper right."""
    return shape(outline, blend("slant", lit(colour), colour, dim(colour)), width)


def solid(outline: str, colour: str, width: float = 2, shade: float = 0.3) -> str:
    """A rounded shape with engraved hatching on its shaded side."""
    strokes = line(hatching(outline, 3.2, shade), 0.7, dim(colour, 0.75), 0.45)
    return rounded(outline, colour, width) + strokes


def glow(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    disc = wash(oval(0, 0, rx), blend("round", colour, colour + "80", colour + "00"), opacity)
    return f'<g transform="translate({x} {y}) scale(1 {ry / rx})">{disc}</g>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    moves = (
        f"translate({x} {y})" + f" rotate({turn})" * bool(turn) + f" scale({scale})" * (scale != 1)
    )
    return f'<g transform="{moves}">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    return f'<g transform="scale(-1 1)">{"".join(parts)}</g>'


def both_sides(*parts: str) -> str:
    return "".join(parts) + mirrored(*parts)


def document(width: int, height: int, *parts: str) -> str:
    body = re.sub(r"(?<=[ \"(MLQC])-?\d+\.\d+(e-\d+)?", _short, "".join(parts)).replace(
        "><", ">\n<"
    )
    gradients = "\n".join(map(_gradient, sorted(set(re.findall(r"url\(#(.+?)\)", body)))))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}">\n<defs>\n{gradients}\n</defs>\n'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">\n{body}\n</g>\n</svg>\n'
    )


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity}"'


def _short(number: re.Match[str]) -> str:
    value = float(number[0])
    return f"{round(value, 2 if abs(value) < 4 else 1) + 0:g}"


def _gradient(name: str) -> str:
    axis, *colours = name.split("-")
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1):.2f}" stop-color="#{colour[:6]}" '
        f'stop-opacity="{int(colour[6:] or "ff", 16) / 255:.2f}"/>'
        for i, colour in enumerate(colours)
    )
    if axis == "round":
        return f'<radialGradient id="{name}" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
    ends = 'x1="{}%" y1="{}%" x2="{}%" y2="{}%"'.format(*_AXES[axis])
    return f'<linearGradient id="{name}" {ends}>{stops}</linearGradient>'
