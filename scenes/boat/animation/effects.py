"""What moves on the table while an event is announced: the deal, the count, items and deaths."""

from collections.abc import Mapping

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.engine.seats import Seat
from scenes.boat.animation import search
from scenes.boat.animation.deaths import draw_deaths
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.timing import STRIKE
from scenes.boat.board.faces import BACK
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import around, between
from scenes.stage.motion import ease_out, smooth
from scenes.widgets.card import Face, draw_card

DEALT_CARD, USED_CARD, HIT = (90, 126), (140, 196), 170
_DEALT_EACH = 3


def draw_effects(
    ui: Canvas, positions: Positions, playing: Playing, faces: Mapping[str, Face]
) -> None:
    draw_deaths(ui, positions, playing)
    match playing.event:
        case ev.Boarded():
            _draw_deal(ui, positions, playing)
        case ev.Dawned(tally=tuple(tally)):
            _draw_tally(ui, positions, playing, tally)
        case ev.DayBegan(day=1):
            ui.fill(theme.NIGHT, 1 - playing.between(0, 0.3))
        case ev.Attacked(seat, item, target):
            _draw_item(ui, positions, playing, faces[item], seat, target)
            _draw_hit(ui, positions, playing, item, target)
        case ev.AmnesiaUsed(seat):
            _draw_item(ui, positions, playing, faces["amnesia"], seat, seat)
        case ev.GameEnded() if search.is_search(playing):
            search.draw_fates(ui, positions, playing, faces)


def _draw_deal(ui: Canvas, positions: Positions, playing: Playing) -> None:
    panel, count = positions.prompt_panel, _DEALT_EACH * len(SEATS)
    for index in reversed(range(count)):
        start = 0.1 + 0.6 * index / count
        flown = smooth(playing.between(start, start + 0.2))
        goal = positions.head(SEATS[index % len(SEATS)], down=110)
        if flown < 1 and (flown > 0 or index == count - 1):
            spot = around(between((panel.centerx, panel.y - 40), goal, flown, arc=60), *DEALT_CARD)
            draw_card(ui, BACK, spot, alpha=min(1, 5 * (1 - flown)))


def _draw_tally(ui: Canvas, positions: Positions, playing: Playing, tally: tuple[int, ...]) -> None:
    """Votes land one at a time, a round for all who have that many, so the leader shows last."""
    votes = [s for n in range(max(tally)) for s, count in enumerate(tally, 1) if count > n]
    flown = len(votes) * (playing.between(0.1, 0.8) if playing.part.scene == "tally" else 1)
    landed, counted = votes[: int(flown)], flown == len(votes)
    for seat in playing.beat.before.alive:
        spot, count = positions.head(seat, down=96), landed.count(seat)
        leads = counted and count == max(tally) > 0
        fill = theme.WAX if leads else theme.WOOD_DARK if count else theme.NIGHT
        ui.cover(around(spot, 72))
        ui.disc(spot, 36, fill, edge=theme.BRASS_LIGHT if count else theme.BRASS_DARK, pen=3)
        ink = theme.WHITE if count else theme.MIST
        ui.text(str(count), around(spot, 60), theme.HEADING, ink, bold=True, wrap=False)
    if not counted and flown:
        urn = (positions.hull.centerx, positions.prompt_panel.y)
        goal = positions.head(votes[len(landed)], down=96)
        ui.disc(between(urn, goal, flown % 1, arc=90), 13, theme.FOAM, edge=theme.INK)


def _draw_item(
    ui: Canvas, positions: Positions, playing: Playing, face: Face, seat: Seat, target: Seat
) -> None:
    start, end = (positions.head(each, down=96) for each in (seat, target))
    flown = smooth(playing.between(0.18, STRIKE)) * 0.6
    box = around(between(start, end, flown, arc=40 * (seat != target)), *USED_CARD)
    flip, alpha = playing.between(0.02, 0.15), 1 - playing.between(0.56, 0.66)
    if alpha > 0:
        draw_card(ui, face, box, back=BACK, flip=flip, alpha=alpha)


def _draw_hit(ui: Canvas, positions: Positions, playing: Playing, item: str, target: Seat) -> None:
    burst = playing.between(STRIKE, STRIKE + 0.2)
    if 0 < burst < 1:
        art, tint = ("flash", None) if item == "pistol" else ("smoke", theme.MOSS)
        zoom, box = round(0.5 + ease_out(burst), 1), around(positions.head(target), HIT)
        ui.art(f"seas/effects/{art}", box, tint=tint, zoom=zoom, alpha=1 - burst)
