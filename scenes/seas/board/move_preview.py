"""What the move that is being weighed would lead to: where it goes, at whom, and into what."""

from dataclasses import dataclass, field

from game.asking.prompts import Decision
from game.engine.seats import Seat
from game.seas.presenter.raids import raids_on
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Encounter
from scenes.seas.board.frame_context import FrameContext


@dataclass(frozen=True, slots=True)
class MovePreview:
    ship: Card | None = None
    sea: Seat | None = None
    """Where `ship` is bound, if that is settled."""
    steps: int = 0
    """Of a voyage that one press would start, for which no course is laid out."""
    targets: dict[Card, str] = field(default_factory=dict)
    """Each with its tag."""
    hunters: dict[Seat, list[Card]] = field(default_factory=dict)
    """By each sea that a merchant might stop in."""


def preview_move(frame: FrameContext) -> MovePreview:
    view, rules, prompt, chosen = (
        frame.view,
        frame.info.rules,
        frame.host.prompt,
        frame.draft.chosen,
    )
    if isinstance(asked := view.question, Encounter):
        tags = {target: frame.previews.attack_tag(asked, target) for target in asked.targets}
        return MovePreview(asked.ship, targets=tags)
    if not isinstance(prompt, Decision) or asked is not None:
        return MovePreview()
    if chosen and frame.ask.enabled("launch"):
        sea = rules.seat_after(prompt.seat)
        return MovePreview(
            chosen, sea, hunters={sea: frame.previews.hunters(chosen, prompt.seat, sea)}
        )
    pointed = (frame.ui.focus.hot or "").removeprefix("ship.")
    ship = chosen or (pointed if frame.ask.enabled(f"ship.{pointed}") else None)
    if ship is None or ship not in view.ships or view.ships[ship].captured:
        return MovePreview()
    berth = view.ships[ship]
    if berth.owner != prompt.seat:
        raid = raids_on(rules, view, prompt.legal, ship)[0]
        tags = {ship: frame.previews.attack_tag(raid.encounter, ship)}
        return MovePreview(raid.encounter.ship, berth.at, raid.sail.numbers[0], tags)
    if rules.ship_of[ship].kind == "merchant":
        seas = [rules.seat_after(berth.at, move.numbers[0]) for move in rules.voyages[ship]]
        hunters = {sea: frame.previews.hunters(ship, berth.owner, sea) for sea in seas}
        if chosen or len(seas) > 1:
            return MovePreview(ship, hunters=hunters)
        return MovePreview(ship, seas[0], 1, hunters=hunters)
    sails = [move for move in prompt.legal if move.names == (chosen,)]
    raids = {victim: raids_on(rules, view, sails, victim) for victim in view.ships}
    tags = {
        v: frame.previews.attack_tag(found[0].encounter, v) for v, found in raids.items() if found
    }
    return MovePreview(chosen, targets=tags)
