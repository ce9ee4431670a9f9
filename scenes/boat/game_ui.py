"""The Moral Boat, as the window knows it."""

from scenes.boat.after_death import AfterDeath
from scenes.boat.board.board import BoatBoard
from scenes.boat.board.faces import card_faces
from scenes.boat.couch_game import ANSWERS, GAME
from scenes.boat.private_pages import PrivatePages
from scenes.boat.puzzle.puzzle_scene import PuzzleScene
from scenes.boat.self_confirm import SelfConfirm
from scenes.boat.showcase import SCENARIOS
from scenes.table.game_ui import ChartLook, GameUI

UI = GameUI(
    id="boat",
    board=BoatBoard,
    card_faces=card_faces,
    short_game={"game": "boat"},
    showcases=SCENARIOS,
    couch_game=(GAME, ANSWERS),
    question=PuzzleScene,
    chart=ChartLook(
        sheet="seas/chart/sheet",
        water="#14263d",
        depth=0.82,
        ink="#a9bfc6",
        route="#ffc866",
        shore="#77808c",
        land="#3f5560",
        ornaments=("seas/chart/compass", "boat/scenery/lantern", "seas/chart/whale"),
    ),
    review_marks={
        "death": "common/icons/skull",
        "peace": "boat/cards/disciple",
        "end": "seas/effects/crown",
        **{c: f"boat/cards/{c}" for c in ("pistol", "poison", "amnesia", "soul_swap", "avenger")},
    },
    addons=(PrivatePages, SelfConfirm, AfterDeath),
)
