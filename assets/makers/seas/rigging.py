"""Masts and sails. Each stands on the origin and rises into negative y."""

from itertools import pairwise

from assets.makers.palette import BRASS, INK, OAK, WOOD, dim, lit
from assets.makers.paths import box, hatching, oval, spread
from assets.makers.seas.engraving import at, blend, line, rod, rounded, shape, solid, wash
from assets.makers.seas.flags import Flag


def mast(height: float, flag: Flag | None, pennant: str) -> str:
    """The pole, flying the ship's signal flag or else a streamer."""
    streamer = shape("M0 0 Q9 -4 14 1 Q19 4 25 1 Q19 9 12 6 Q6 4 0 8 Z", pennant, 1.3)
    colours = at(1, 2 - height, flag.draw(38, 23) if flag else streamer)
    return (
        colours + rod(f"M0 0 L0 {-height}", 2.6, OAK) + shape(oval(0, -height - 1, 2.4), BRASS, 1.2)
    )


def junk_sail(foot: float, head: float, width: float, colour: str) -> str:
    """A battened lugsail that fans out towards the stern."""
    count = max(4, round((head - foot) / 16) + 1)
    luffs = [
        (width * (0.3 - 0.06 * t), -foot - (head - foot) * t * 0.74) for t in spread(0, 1, count)
    ]
    leeches = [
        (-width * (0.66 + 0.5 * t - 0.78 * t**3), -foot - 3 - (head - foot) * t)
        for t in spread(0, 1, count)
    ]
    panels, battens = [], []
    for ((a, b), (c, d)), ((e, f), (g, h)) in pairwise(zip(luffs, leeches, strict=True)):
        upper = f"{(e + g) / 2} {(f + h) / 2 - 4}"
        lower = f"Q{(a + c) / 2} {(b + d) / 2 - 4} {c} {d}"
        panel = f"M{a} {b} {lower} Q{(c + g) / 2 + 4} {(d + h) / 2} {g} {h} Q{upper} {e} {f} Z"
        panels.append(shape(panel, blend("down", lit(colour, 0.8), colour, dim(colour, 0.25)), 1.9))
        panels.append(line(hatching(panel, 2.8, 0.4, -65), 0.6, OAK, 0.5))
        battens.append(f"M{e + 2} {f} Q{upper} {g - 2} {h}")
    battens.append(
        f"M{luffs[0][0] + 2} {-foot} Q{-width * 0.18} {-foot - 5} {leeches[0][0] - 2} {-foot - 3}"
    )
    return "".join(panels) + rod(" ".join(battens), 1.1, OAK, 0.6)


def square_sail(foot: float, head: float, width: float, colour: str, ragged: bool) -> str:
    """A sail on a yard, bellied towards the bow."""
    half, top, belly = width / 2, width * 0.41, (head - foot) * 0.3
    waist = -(foot + head) / 2
    hem = f"Q4 {-foot - belly} {-half} {-foot}"
    if ragged:
        teeth = zip(spread(half, -half, 10)[1:], (3, 10, 4, 7, 6, 13, 4, 5, 0), strict=True)
        hem = " ".join(f"L{x} {-foot - lift * belly / 13}" for x, lift in teeth)
    cloth = (
        f"M{-top} {-head} L{top} {-head - 3} Q{half + belly} {waist} {half} {-foot - 2} "
        f"{hem} Q{-half + belly} {waist} {-top} {-head} Z"
    )
    seams = " ".join(
        f"M{top * t} {-head} Q{half * t + belly} {waist} {half * t + 3} {-foot - belly * 0.7}"
        for t in (-0.55, -0.1, 0.3, 0.65)
    )
    return (
        shape(cloth, blend("across", dim(colour, 0.32), colour, lit(colour, 0.2)))
        + line(seams, 0.7, dim(colour, 0.6), 0.5)
        + line(hatching(cloth, 3, 0.22, -20), 0.6, INK, 0.4)
        + rod(f"M{-top - 4} {-head} L{top + 4} {-head - 3}", 1.8, OAK, 1)
    )


def gaff_sail(foot: float, head: float, width: float, colour: str) -> str:
    peak, clew, throat = f"{-width * 0.66} {-head}", f"{-width} {-foot - 3}", f"-2 {-head * 0.78}"
    cloth = f"M-2 {-foot} L{throat} L{peak} Q{-width * 0.68} {-(foot + head) / 2} {clew} Z"
    return solid(cloth, colour) + rod(f"M{throat} L{peak} M0 {-foot} L{clew}", 1.8, OAK, 1)


def jib(x: float, y: float, tack_x: float, tack_y: float, colour: str) -> str:
    """A headsail on the stay from (x, y) down to the bowsprit."""
    u, v = tack_x - x, tack_y - y
    cloth = (
        f"M{x + u * 0.14} {y + v * 0.14} "
        f"Q{x + u * 0.7} {y + v * 0.5} {x + u * 0.95} {y + v * 0.95} "
        f"Q{x + u * 0.6} {y + v * 0.88} {x + u * 0.3} {y + v} Q{x + u * 0.42} {y + v * 0.55} "
        f"{x + u * 0.14} {y + v * 0.14} Z"
    )
    return line(f"M{x} {y} L{tack_x} {tack_y}", 1) + solid(cloth, colour, 1.8)


def shrouds(height: float) -> str:
    ropes = " ".join(f"M0 {-height} L{x} 0" for x in (-19, -13, -7))
    rungs = " ".join(
        f"M{-19 * t} {height * (t - 1)} L{-7 * t} {height * (t - 1)}" for t in spread(0.4, 0.95, 9)
    )
    return line(ropes + rungs, 0.7)


def crows_nest(height: float) -> str:
    return rounded(box(-6, -height, 12, 6, 1), OAK, 1.3) + wash(box(-6, 2 - height, 12, 1.2), WOOD)
