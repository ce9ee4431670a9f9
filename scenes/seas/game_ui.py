"""King of the Sea, as the window knows it."""

from scenes.seas.board.board import SeasBoard
from scenes.seas.board.faces import card_faces
from scenes.seas.pace_keeper import PaceKeeper
from scenes.seas.panels.own_cards import OwnCards
from scenes.seas.showcase import SCENARIOS
from scenes.table.game_ui import ChartLook, GameUI

UI = GameUI(
    id="seas",
    board=SeasBoard,
    card_faces=card_faces,
    short_game={
        "game": "seas",
        "players": 4,
        "preset": "quick",
        "options": {"hands": "hidden", "round_limit": 4},
    },
    showcases=SCENARIOS,
    addons=(OwnCards, PaceKeeper),
    chart=ChartLook(
        sheet="seas/chart/sheet",
        ornaments=tuple(f"seas/chart/{art}" for art in ("compass", "serpent", "whale", "islet2")),
    ),
    review_marks={
        "docking": "common/coins",
        "capture": "common/icons/skull",
        "sinking": "common/icons/cannon",
        "release": "seas/effects/handshake",
        "betrayal": "seas/effects/dagger",
        "end": "seas/effects/crown",
    },
    statistics_art="seas/ships/M12",
)
