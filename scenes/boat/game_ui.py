"""The Moral Boat, as the window knows it."""

from scenes.boat.after_death import AfterDeath
from scenes.boat.board.board import BoatBoard
from scenes.boat.board.faces import card_faces
from scenes.boat.couch_game import ANSWERS, GAME
from scenes.boat.private_pages import PrivatePages
from scenes.boat.self_confirm import SelfConfirm
from scenes.boat.showcase import SCENARIOS
from scenes.table.game_ui import GameUI

UI = GameUI(
    id="boat",
    board=BoatBoard,
    card_faces=card_faces,
    short_game={"game": "boat"},
    showcases=SCENARIOS,
    couch_game=(GAME, ANSWERS),
    addons=(PrivatePages, SelfConfirm, AfterDeath),
)
