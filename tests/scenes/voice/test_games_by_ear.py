"""A whole solo game of each, by keyboard, with nothing to go on but what the screen reader says."""

import re

import pytest

from game.bots.worker import InlineThinker
from game.files.games import make_rules
from game.files.players import Player
from game.table.hot_seat import HotSeat
from game.table.starting import new_table
from scenes.stage.input.actions import Action
from tests.scenes.driver import bare_table
from tests.scenes.voice.listener import hear

MOST_HEARD = 1500
ENDED = r"Play again|Next game"
# For each game: what makes a move, what is picked on the way to one, and how many of those.
HABITS = {
    "seas": (
        r"Launch|Pass|Refuse|Say nothing|Keep|Take nothing|Turn up|Split"
        r"|Ann's .* Press to sail|.*ready to launch|.*Take it for",
        r".*Lift it",
        1,
    ),
    "boat": (
        r"Continue|Done|That's all|Say nothing|No reply|Vote for \w|Keep|Inspect|Confirm|Watch on",
        r"(Bo|Cy|Di|Ed)$|Fortune|Bible|Bulletproof|Pistol|Poison|Amnesia",
        2,
    ),
}


def play_by_ear(player, makes_a_move, is_a_pick, most_picks):
    """Tab on until something is worth pressing. Returns all that was heard."""
    heard, picks = [], 0
    while len(heard) < 2 or not re.match(ENDED, heard[-1]):
        assert len(heard) < MOST_HEARD, heard[-40:]
        heard += hear(player) or [""]
        said = "" if heard[-1].startswith(("Unavailable", "Selected")) else heard[-1]
        if re.match(makes_a_move, said):
            picks, key = 0, Action.CONFIRM
        elif re.match(is_a_pick, said) and picks < most_picks:
            picks, key = picks + 1, Action.CONFIRM
        else:
            key = Action.NEXT
        player.act(key)
        player.settle()
    return heard


@pytest.mark.parametrize(
    ("game", "seats", "preset"), [("seas", 2, "voyage"), ("boat", 5, "lantern")]
)
def test_a_game_is_finished_by_ear(drive, game, seats, preset):
    names = ["Ann", "Bo", "Cy", "Di", "Ed"][:seats]
    players = [Player(name, None if name == "Ann" else "normal") for name in names]
    table = new_table(make_rules(game, seats, preset, {}), players, InlineThinker(), seed=1)
    player = drive(
        lambda app: bare_table(app, HotSeat(table)), device="keyboard", screen_reader=True
    )
    player.tap(Action.READ)
    player.settle()
    heard = play_by_ear(player, *HABITS[game])
    assert table.to_act is None
    winner = names[table.story().view.winners[0] - 1]
    assert any(re.search(f"{winner}.* (wins?|is King)", line) for line in heard)
