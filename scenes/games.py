"""The games that the window can draw."""

from scenes.boat.game_ui import UI as BOAT
from scenes.seas.game_ui import UI as SEAS

GAME_UIS = {ui.id: ui for ui in (SEAS, BOAT)}
