"""SVG marks in the boat's painted style, of soft gradients and glows that pygame can draw."""

import re
import zlib
from dataclasses import dataclass

from assets.makers.paths import Point
from game.paths import ART

INK = "#1a1210"

Stop = str | tuple[float, str, float]
"""A colour, evenly spaced among its neighbours, or (offset, colour, opacity)."""

_GRADIENT = re.compile(r"<(?:linear|radial)Gradient .*?Gradient>")
_LONG_DECIMAL = re.compile(r"(\d\.\d{3})\d+")


@dataclass(frozen=True)
class Gradient:
    name: str
    markup: str


Paint = str | Gradient


def _gradient(tag: str, geometry: str, stops: tuple[Stop, ...]) -> Gradient:
    body = ""
    for index, stop in enumerate(stops):
        offset, colour, alpha = (
            (index / (len(stops) - 1), stop, 1.0) if isinstance(stop, str) else stop
        )
        body += f'<stop offset="{offset:.2f}" stop-color="{colour}" stop-opacity="{alpha:.2f}"/>'
    name = f"g{zlib.crc32((geometry + body).encode()):08x}"
    return Gradient(name, f'<{tag} id="{name}" {geometry}>{body}</{tag}>')


def down(*stops: Stop) -> Gradient:
    return _gradient("linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"', stops)


def across(*stops: Stop) -> Gradient:
    return _gradient("linearGradient", 'x1="0%" y1="0%" x2="100%" y2="0%"', stops)


def slant(*stops: Stop) -> Gradient:
    return _gradient("linearGradient", 'x1="0%" y1="0%" x2="100%" y2="100%"', stops)


def outward(*stops: Stop) -> Gradient:
    return _gradient("radialGradient", 'cx="50%" cy="50%" r="50%"', stops)


def _mark(element: str, fill: Paint, stroke: Paint, width: float, alpha: float) -> str:
    definitions = ""
    for key, paint in (("fill", fill), ("stroke", stroke if width else "")):
        if isinstance(paint, Gradient):
            definitions += paint.markup
            element += f' {key}="url(#{paint.name})"'
        elif paint:
            element += f' {key}="{paint}"'
    element += f' stroke-width="{width:.2f}"' if width else ""
    element += f' opacity="{alpha:.2f}"' if alpha < 1 else ""
    return f"{definitions}<{element}/>\n"


def shape(path: str, fill: Paint, ink: float = 0, alpha: float = 1) -> str:
    """A filled path, outlined in ink of the given width."""
    return _mark(f'path d="{path}"', fill, INK, ink, alpha)


def line(path: str, colour: Paint = INK, width: float = 2, alpha: float = 1) -> str:
    return _mark(f'path d="{path}"', "none", colour, width, alpha)


def rod(path: str, colour: Paint, width: float, ink: float = 2) -> str:
    """A thick line with an ink outline: a rope, a spar, a rail."""
    return line(path, INK, width + 2 * ink) + line(path, colour, width)


def disc(x: float, y: float, radius: float, fill: Paint, ink: float = 0, alpha: float = 1) -> str:
    return _mark(f'circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"', fill, INK, ink, alpha)


def step(command: str, *numbers: float) -> str:
    """One command of a path, to the nearest unit."""
    return command + " ".join(f"{number:.0f}" for number in numbers)


def sliver(x: float, y: float, half: float, thickness: float) -> str:
    """The path of a level brush stroke that tapers at both ends."""
    return (
        f"M{x - half:.0f} {y:.0f}q{half:.0f} {-thickness:.1f} {2 * half:.0f} 0"
        f"q{-half:.0f} {thickness:.1f} {-2 * half:.0f} 0Z"
    )


def sparkle(x: float, y: float, radius: float, colour: Paint, alpha: float = 1) -> str:
    star = shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour, alpha=alpha)
    return place(star, x, y, radius / 10)


def glow(x: float, y: float, rx: float, ry: float, colour: str, alpha: float) -> str:
    falloff = ((0, 1), (0.25, 0.6), (0.5, 0.26), (0.75, 0.07), (1, 0))
    light = disc(0, 0, 100, outward(*((at, colour, alpha * share) for at, share in falloff)))
    return place(light, x, y, (rx / 100, ry / 100))


def place(marks: str, x: float = 0, y: float = 0, scale: float | Point = 1, turn: float = 0) -> str:
    sx, sy = scale if isinstance(scale, tuple) else (scale, scale)
    move = f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({sx:.3f} {sy:.3f})"
    return f'<g transform="{move}">\n{marks}</g>\n'


def mirrored(marks: str, axis: float = 0) -> str:
    """The marks together with their reflection in a vertical axis."""
    return marks + place(marks, 2 * axis, 0, (-1, 1))


def borrow(name: str) -> str:
    """The marks of a finished picture, for use inside another."""
    text = (ART / f"{name}.svg").read_text(encoding="utf-8")
    return re.sub(r"</?(svg|defs)[^>]*>", "", text)


def document(width: int, height: int, marks: str) -> str:
    gradients = "\n".join(dict.fromkeys(_GRADIENT.findall(marks)))
    body = _LONG_DECIMAL.sub(r"\1", _GRADIENT.sub("", marks))
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n<defs>\n{gradients}\n</defs>\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{body}</g>\n</svg>\n'
    )
    return re.sub(r"\n+", "\n", text)
