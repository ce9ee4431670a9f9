"""Which controls to press to play the boat's table, for the self-test, the lessons and tests."""

from collections.abc import Iterator

from game.boat.cards import SEATS
from game.engine.moves import PASS, Move
from game.table.prompts import HandOff
from scenes.boat import speech
from scenes.boat.asking import CONFIRM, seat_id
from scenes.boat.choice import Choice
from scenes.boat.scene import DONE, BoatScene
from scenes.boat.sheets import CLOSE, Sheet
from scenes.boat.talk import END
from scenes.stage.scene import Scene


def controls_for(scene: BoatScene, move: Move) -> Iterator[str]:
    """The presses still needed to make `move`, from whatever is half made.

    An invitation to reply is declined by PASS. A statement can carry one word at most.
    """
    if scene.choice is not None:
        return iter(_choosing(scene.choice, move))
    if scene.floor.speech is not None:
        return iter(_speaking(scene, scene.floor.speech, move))
    return iter(())


def control_onward(scene: Scene) -> str | None:
    """The press that moves on when there is nothing to decide, the curtain aside."""
    if isinstance(scene, Sheet):
        return CLOSE
    if isinstance(scene, BoatScene) and isinstance(scene.prompt, HandOff):
        return "table.call"
    if isinstance(scene, BoatScene) and scene.is_only_looking:
        return DONE
    return None


def _choosing(choice: Choice, move: Move) -> list[str]:
    routes = [route for route, made in choice.routes.items() if made == move]
    if not routes:
        return []
    route = max(routes, key=lambda route: len(route.intersection(choice.picks)))
    replaces = len(route) == 1 and not choice.hunches_wanted  # no need to take a pick back first
    presses = [pick for pick in choice.picks if pick not in route and not replaces]
    presses += sorted(route.difference(choice.picks))
    hunches = [] if presses else choice.hunches
    others = [seat_id(seat) for seat in SEATS if seat != choice.view.viewer]
    spare = [other for other in others if other not in route and other not in hunches]
    return [*presses, *spare[: max(0, choice.fewest_picks - len(route) - len(hunches))], CONFIRM]


def _speaking(scene: BoatScene, made: speech.Speech, move: Move) -> list[str]:
    kind = move.names[0] if move.verb == "say" else None
    if move == PASS and any(option.id == END for option in scene.ask().buttons):
        return [END]
    presses, named = [], made.seats
    if made.kind != kind or not set(named) <= set(move.numbers):
        presses, named = [speech.BACK] * (len(named) + (made.kind is not None)), []
        presses.append(END if kind is None else f"say.{kind}")
    presses += [seat_id(seat) for seat in move.numbers if seat not in named]
    if kind in ("vote", "voted"):
        short = len(move.numbers) < speech.seats_wanted(kind, scene.view)
        return presses + [speech.NO_SEAT] * short
    if kind not in (None, "plead"):
        presses.append(f"word.{move.names[1]}" if move.names[1:] else speech.NO_WORD)
    return presses
