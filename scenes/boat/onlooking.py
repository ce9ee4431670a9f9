"""The prompt while nobody at the screen has anything to decide."""

from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.words.boat import Narrator
from scenes.boat.asking import Ask


def onlooking(view: BoatView, narrator: Narrator) -> Ask:
    """Whose turn it is, and what everyone knows about the step."""
    words = narrator.words
    if view.to_act is None:
        return watching(narrator)
    doing: str = view.step if view.step in ("last_act", "showdown") else "secret"
    if view.step in TALK_STEPS:
        doing = "summing_up" if view.again else "talk"
    line = words(f"boat.wait.{doing}", name=narrator.names[view.to_act])
    return Ask(line, words(f"boat.about.{view.step}"), seat=view.to_act)


def watching(narrator: Narrator) -> Ask:
    return Ask(narrator.words("boat.wait.watch"), narrator.words("boat.wait.skip"))
