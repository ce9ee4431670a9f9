"""The one palette and type scale. Lengths are design units: pixels at 1080p."""

Colour = str  # "#rrggbb" or "#rrggbbaa"

NIGHT = "#0d1626"
DEEP = "#14263d"
NAVY = "#1d3a57"
TEAL = "#2f7f86"
FOAM = "#d9efe9"
MIST = "#a9bfc6"  # quiet text on dark ground
PARCHMENT = "#f1e2bd"
PARCHMENT_SHADE = "#d9c08c"
INK = "#2b2118"
INK_SOFT = "#5c4830"  # quiet text on parchment
WOOD = "#4a2f1d"
WOOD_DARK = "#2c1b11"
BRASS = "#d6a63f"
BRASS_LIGHT = "#f3d47c"
BRASS_DARK = "#8f6a1f"
WAX = "#a9362a"
MOSS = "#5d8a4a"
LANTERN = "#ffc866"
DAWN = "#f0916b"
WHITE = "#ffffff"

SEAT_COLOURS = ("#c8453a", "#3a7fc4", "#3f9a5b", "#e0a526", "#8e5cb5", "#e0772f")

FLOOR = 18  # no text is ever smaller
SMALL = 22
BODY = 26
LARGE = 32
HEADING = 44
TITLE = 68

RADIUS = 14
HINT_STRIP = 44


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * min(1.0, max(0.0, opacity))):02x}"


def blend(start: Colour, end: Colour, amount: float) -> Colour:
    channels = ((int(start[i : i + 2], 16), int(end[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in channels)
