"""The prompt while nobody at the screen has anything to decide."""

from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.words.boat import Narrator
from scenes.boat.asking import Ask
from scenes.stage.actions import Action
from scenes.stage.inputs import Inputs


def onlooking(view: BoatView, narrator: Narrator) -> Ask:
    """Whose turn it is, and what everyone knows about the step."""
    words = narrator.words
    assert view.to_act is not None
    doing: str = view.step if view.step in ("last_act", "showdown") else "secret"
    if view.step in TALK_STEPS:
        doing = "summing_up" if view.again else "talk"
    line = words(f"boat.wait.{doing}", name=narrator.names[view.to_act])
    return Ask(line, words(f"boat.about.{view.step}"), seat=view.to_act)


def watching(narrator: Narrator, inputs: Inputs) -> Ask:
    words = narrator.words
    if inputs.device == "mouse":
        return Ask(words("boat.wait.watch"), words("boat.wait.click"))
    return Ask(words("boat.wait.watch"), words("boat.wait.skip", cap=inputs.cap(Action.SKIP)))
