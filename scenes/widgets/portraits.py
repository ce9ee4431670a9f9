"""A rival's face, and how a person stands against them."""

from game.files.records import Rivalry
from game.words.catalogue import Catalogue
from scenes.stage.draw.brush import art_path
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around


def draw_portrait(ui: Canvas, box: Box, game: str, character: str, alpha: float = 1) -> None:
    portrait = f"{game}/bots/{character}"
    if art_path(portrait).exists():
        ui.art(portrait, box, alpha=alpha)
    else:
        ui.art("common/icons/bot", around(box.center, 0.66 * min(box.size)), alpha=alpha)


def rivalry_text(words: Catalogue, rivalry: Rivalry) -> str:
    if not rivalry.met:
        return words("people.rivalry.unmet")
    lead = (
        "ahead"
        if rivalry.won > rivalry.lost
        else "behind"
        if rivalry.won < rivalry.lost
        else "level"
    )
    return words(f"people.rivalry.{lead}", won=rivalry.won, lost=rivalry.lost)
