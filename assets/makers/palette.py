"""The project's colours, and ways to mix them."""

NIGHT, DEEP, NAVY = "#0d1626", "#14263d", "#1d3a57"
TEAL, FOAM = "#2f7f86", "#d9efe9"
PARCHMENT, PARCHMENT_SHADE, INK = "#f1e2bd", "#d9c08c", "#2b2118"
WOOD, WOOD_DARK, OAK, PINE = "#4a2f1d", "#2c1b11", "#96592c", "#cf9f5f"
BRASS, BRASS_LIGHT, BRASS_DARK = "#d6a63f", "#f3d47c", "#8f6a1f"
WAX, MOSS, LANTERN, DAWN = "#a9362a", "#5d8a4a", "#ffc866", "#f0916b"
RED, BLUE, GREEN = "#c8453a", "#3a7fc4", "#3f9a5b"
GOLD, VIOLET, ORANGE = "#e0a526", "#8e5cb5", "#e0772f"
WHITE, CREAM, BLACK, IRON, SEPIA = "#fffaf0", "#f6e3b0", "#35303a", "#5b626e", "#7a5530"


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lit(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fff4d6", share)


def dim(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#2a1216", share)
