"""Public events played out on the table: banners, the deal, deaths and the showdown."""

import math
from collections.abc import Mapping
from functools import partial

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.words.narrator import Narrator
from game.engine.events import Event, PublicEvent
from game.engine.seats import Seat
from scenes.boat.board.faces import BACK
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, between, cut_top, inset
from scenes.stage.motion import Motion, ease_out, linear, smooth
from scenes.stage.sound import Speaker
from scenes.widgets.card import Face, draw_card

STRIKE = 0.42  # the share of a verdict or an attack that passes before the outcome shows
DEALT_CARD, USED_CARD, RIPPLE, HIT = (90, 126), (140, 196), (440, 132), 170
_DEALT_EACH = 3
_QUIET_STEPS = ("pick", "last_act", "showdown", "morning")  # another banner has just said it


class EventAnimation:
    """One event's animation. In a game being played, only a public event has one."""

    def __init__(self, event: Event, seconds: float, motion: Motion, sound: Speaker) -> None:
        self.event = event
        self._tween = motion.play(seconds, ease=linear)
        for share, name in _cues(event):
            motion.play(seconds * share, partial(sound.play, name))

    @property
    def time(self) -> float:
        """From 0 to 1. With reduced motion it rests where the outcome can be read."""
        return 0.88 if self._tween.still else self._tween.value

    def between(self, start: float, end: float) -> float:
        return min(1.0, max(0.0, (self.time - start) / (end - start)))

    def fading(self, seat: Seat) -> float | None:
        """How far `seat` has turned to a silhouette, if it is dying in this event."""
        return self.between(STRIKE, 0.8) if seat in _victims(self.event) else None

    def draw(
        self, ui: Canvas, positions: Positions, told: Narrator, faces: Mapping[str, Face]
    ) -> None:
        for seat in _victims(self.event):
            self._draw_ripples(ui, positions, seat)
        match self.event:
            case ev.Boarded():
                self._draw_deal(ui, positions)
            case ev.DayBegan(day=1):
                ui.fill(theme.NIGHT, 1 - self.between(0, 0.3))
            case ev.Attacked(seat, item, target):
                self._draw_item(ui, positions, faces[item], seat, target)
                self._draw_hit(ui, positions, item, target)
            case ev.AmnesiaUsed(seat):
                self._draw_item(ui, positions, faces["amnesia"], seat, seat)
        self._draw_banner(ui, positions.sky, told)

    def _draw_banner(self, ui: Canvas, sky: Box, narrator: Narrator) -> None:
        title, news = _banner(self.event, narrator)
        withheld = isinstance(self.event, ev.Dawned | ev.Attacked)
        shown = self.between(STRIKE, STRIKE + 0.08) if withheld else 1
        alpha = min(self.between(0, 0.1), 1 - self.between(0.92, 1))
        if isinstance(self.event, ev.Attacked | ev.AmnesiaUsed):
            alpha = min(alpha, self.between(STRIKE, STRIKE + 0.08))
        box = around((sky.centerx, sky.y + 96), 1000 + 400 * (ui.text_scale - 1), 176)
        ui.cover(box)
        ui.box(box, theme.faded(theme.NIGHT, 0.86), radius=28, edge=theme.BRASS_DARK, alpha=alpha)
        head, rest = cut_top(inset(box, 32, 12), 82)
        ui.text(title, head, 60, theme.BRASS_LIGHT, bold=True, ellipsis=True, alpha=alpha)
        ui.text(news, rest, theme.LARGE, theme.FOAM, ellipsis=True, alpha=min(alpha, shown))

    def _draw_deal(self, ui: Canvas, positions: Positions) -> None:
        deck, count = (
            (positions.prompt_panel.centerx, positions.prompt_panel.y - 40),
            _DEALT_EACH * len(SEATS),
        )
        for index in reversed(range(count)):
            start = 0.1 + 0.6 * index / count
            flown = smooth(self.between(start, start + 0.2))
            goal = positions.head(SEATS[index % len(SEATS)], down=110)
            if flown < 1 and (flown > 0 or index == count - 1):
                spot = around(between(deck, goal, flown, arc=60), *DEALT_CARD)
                draw_card(ui, BACK, spot, alpha=min(1, 5 * (1 - flown)))

    def _draw_item(
        self, ui: Canvas, positions: Positions, face: Face, seat: Seat, target: Seat
    ) -> None:
        start, end = (positions.head(each, down=96) for each in (seat, target))
        flown = smooth(self.between(0.22, STRIKE)) * 0.6
        box = around(between(start, end, flown, arc=40 * (seat != target)), *USED_CARD)
        flip, alpha = self.between(0.02, 0.18), 1 - self.between(0.62, 0.72)
        if alpha > 0:
            draw_card(ui, face, box, back=BACK, flip=flip, alpha=alpha)

    def _draw_hit(self, ui: Canvas, positions: Positions, item: str, target: Seat) -> None:
        burst = self.between(STRIKE, STRIKE + 0.2)
        if 0 < burst < 1:
            art, tint = ("flash", None) if item == "pistol" else ("smoke", theme.MOSS)
            zoom, box = round(0.5 + ease_out(burst), 1), around(positions.head(target), HIT)
            ui.art(f"seas/effects/{art}", box, tint=tint, zoom=zoom, alpha=1 - burst)

    def _draw_ripples(self, ui: Canvas, positions: Positions, seat: Seat) -> None:
        level = positions.plate(seat).bottom + 20 if positions.ashore else positions.water + 40
        for start in (STRIKE + 0.1, STRIKE + 0.25):
            spread = self.between(start, start + 0.33)
            box = around((positions.figure(seat).centerx, level), *RIPPLE)
            zoom = round(0.3 + spread, 1)
            ui.art("boat/scenery/ripple", box, zoom=zoom, alpha=math.sin(math.pi * spread))


def seconds_for(event: Event) -> float:
    """How long the event is played out at normal speed: 0 for one that is not."""
    match event:
        case ev.Dawned() | ev.Attacked():
            return 4.0
        case ev.Boarded() | ev.DayBegan() | ev.AmnesiaUsed() | ev.OldManMoved() | ev.GameEnded():
            return 2.4
        case ev.LotDrawn():
            return 1.6
        case ev.StepBegan(step) if step not in _QUIET_STEPS:
            return 1.6
        case ev.CardsDealt() | PublicEvent():
            return 0
    return 1.8  # a secret, in a replay


def _victims(event: Event) -> tuple[Seat, ...]:
    if isinstance(event, ev.Attacked) and event.died:
        return (event.target,)
    return event.dead if isinstance(event, ev.Dawned) else ()


def _cues(event: Event) -> list[tuple[float, str]]:
    match event:
        case ev.Boarded():
            return [(0, "shuffle"), (0.35, "card"), (0.55, "card"), (0.75, "card")]
        case ev.Dawned(dead=dead):
            return [(0, "dawn"), *([(STRIKE + 0.1, "splash")] if dead else [])]
        case ev.Attacked(item=item):
            return [(0, "card"), (STRIKE, "shot" if item == "pistol" else "whisper")]
        case ev.AmnesiaUsed():
            return [(0, "card"), (STRIKE, "whisper")]
        case ev.DayBegan():
            return [(0, "sail"), (0.5, "shuffle")]
        case ev.LotDrawn():
            return [(0, "dice")]
    return []


def _banner(event: Event, narrator: Narrator) -> tuple[str, str]:
    words, news = narrator.words, narrator.tell(event) or ""
    match event:
        case ev.StepBegan(step):
            return words(f"boat.title.{step}"), news
        case ev.Dawned(number):
            return words(f"boat.title.dawn{number}"), narrator.dawn_news(event)
        case ev.DayBegan(day):
            return words("boat.title.day", count=day), news
        case ev.Attacked(item=item):
            return narrator.card(item), news
        case ev.AmnesiaUsed():
            return narrator.card("amnesia"), news
        case ev.OldManMoved():
            return narrator.card("soul_swap"), news
        case ev.LotDrawn():
            return words("boat.title.summing_up"), news
        case ev.GameEnded():
            return words("boat.title.end"), news
        case ev.Boarded():
            return words("game.boat"), news
    return words("boat.title.secret"), news
