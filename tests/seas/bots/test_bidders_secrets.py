"""What the hard bot makes of the bidding rests on public facts, whatever the history."""

from pathlib import Path

from game.engine.seats import PUBLIC
from game.files.saves.loading import load_save
from game.seas.bots.bidders import Bidders
from tests.files.playing import begin, play

SAVES = sorted((Path(__file__).parents[2] / "samples").glob("*/saves/seas-*.saltdeck"))


def is_the_same_for_all(match):
    public, *own = (
        Bidders(match.rules, match.seen(seat)).kinds() for seat in (PUBLIC, *match.rules.seats)
    )
    return all(kinds == public for kinds in own)


def test_no_hidden_hand_changes_how_a_seat_is_judged():
    games = (begin("seas", seed, "quick", options={"hands": "hidden"}) for seed in range(8))
    assert all(is_the_same_for_all(play(match, 300)) for match in games)


def test_every_stored_game_can_be_judged():
    assert SAVES and all(is_the_same_for_all(load_save(path).match) for path in SAVES)
