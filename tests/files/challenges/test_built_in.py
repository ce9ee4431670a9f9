"""The challenges that ship. Nothing here asks a bot: every solution is in its file."""

import json

import pytest

from game.cli.main import main
from game.files.challenges.checking import check_challenge, play_solution
from game.files.challenges.routes import all_routes
from game.files.games import GAMES, find_game
from game.files.packs.loading import load_pack
from game.paths import CARDS, EXAMPLE_PACKS
from game.words.catalogue import languages
from game.words.lettering import undrawable

STOPS = [(stop, route.cards) for route in all_routes() for stop in route.stops]
PLAYED = [(stop, cards) for stop, cards in STOPS if stop.kind != "question"]
SEA = [stop for stop, _ in STOPS if stop.game == "seas" and not stop.pack]


@pytest.mark.parametrize(("stop", "cards"), PLAYED, ids=[stop.key for stop, _ in PLAYED])
def test_the_solution_earns_every_star_and_a_puzzle_has_no_other(stop, cards):
    check_challenge(stop, cards)
    assert play_solution(stop, cards)[1].earned == (True,) * stop.most_stars


def test_run_plays_every_file(capsys):
    files = sorted(map(str, (CARDS / "challenges").iterdir()))
    assert main(["run", *files]) == 0
    reports = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(reports) == len(files) == sum(not stop.pack for stop, _ in STOPS)


def test_every_story_is_told_in_every_language():
    for stop, _ in STOPS:
        for text in stop.name, stop.text, *([stop.tip] if stop.kind != "question" else []):
            assert sorted(text) == sorted(languages()), stop.key
            assert not undrawable("".join(text.values())), stop.key


def test_the_sea_has_its_puzzles_and_a_game_led_by_each_rival():
    assert len(SEA) >= 14
    assert sum(stop.kind == "puzzle" for stop in SEA) >= 3
    hosts = {stop.rivals[0].character for stop in SEA if stop.kind == "game"}
    assert hosts == set(find_game("seas").roster.characters)


def test_the_example_pack_s_challenge_has_a_route_after_the_games_own():
    fleet = load_pack(EXAMPLE_PACKS / "treasure-fleet")
    [route] = [route for route in all_routes()[len(GAMES) :] if route.pack_name == fleet.name]
    assert [stop.key for stop in route.stops] == ["seas/treasure-fleet/maiden_voyage"]
