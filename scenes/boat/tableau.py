"""The five castaways in their boat, or round their fire, drawn from back to front."""

from collections.abc import Mapping

from game.boat.cards import SEATS
from game.boat.view import BoatView
from game.engine.seats import Seat
from game.words.boat import Narrator
from scenes.boat import figures
from scenes.boat.asking import Ask, seat_id
from scenes.boat.drama import Drama
from scenes.boat.places import Places
from scenes.boat.scenery import Scenery, heave
from scenes.stage.canvas import Canvas


def draw_tableau(
    ui: Canvas,
    places: Places,
    scenery: Scenery,
    view: BoatView,
    narrator: Narrator,
    ask: Ask,
    drama: Drama | None,
    marks: Mapping[Seat, str],
) -> None:
    cast = []
    for seat in SEATS:
        lift = 0 if places.ashore else heave(scenery.motion, (seat - 3) / 2)
        fading = drama.fading(seat) if drama else None
        gone = float(seat not in view.alive) if fading is None else fading
        option = ask.things.get(seat_id(seat))
        cast.append(figures.Figure(seat, lift, gone, seat == ask.seat, option))
    scenery.draw_behind(ui, places, view)
    for figure in cast:
        figures.draw_body(ui, places, view, figure)
    scenery.draw_in_front(ui, places, view)
    for figure in cast:
        figures.draw_labels(ui, places, view, figure, narrator, marks.get(figure.seat, ""))
