"""The public moments, as they are played out on the table."""

from itertools import groupby

import pytest

from game.boat.rules import events as ev
from game.boat.words.announcements import ending_of
from game.engine.moves import parse_move
from game.engine.seats import ALL_SEEING, PUBLIC
from game.words.catalogue import read_entries
from scenes.boat.animation.reactions import Reaction, reactions
from scenes.boat.animation.tableau import TABLEAUX
from scenes.boat.result.result_scene import BoatResult
from scenes.stage.draw.brush import Brush, art_path
from scenes.stage.input.actions import Action
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import reach_decision, screen_of, sit

SMALL = (640, 360)


@pytest.fixture
def drawn(monkeypatch):
    """The name of each picture that is drawn, unless it is wholly faded."""
    names, art = [], Brush.art

    def noting(self, name, *arguments, alpha=1, **choices):
        names.extend([name] * (alpha > 0))
        return art(self, name, *arguments, alpha=alpha, **choices)

    monkeypatch.setattr(Brush, "art", noting)
    return names


def watch(player, until):
    """The texts on the table, each time that it is looked at."""
    table, frames = player.app.scenes[0], []
    while player.scene is table and not until(table):
        frames.append([written.text for written in player.app.paint().audit.texts])
        player.wait(0.4)
    return frames


def after_a_move(drive, game, seat, move=None):
    """A lone pass is made by itself."""
    screen = screen_of(game.scenario(), people=(seat,))
    player = sit(drive, screen, settle=bool(move), size=SMALL, speed="fast")
    if move:
        reach_decision(player)
        player.app.sound.played.clear()
        player.scene.play(seat, move)
    return player


def test_the_opening_shows_each_line_that_the_narrator_says_and_waits_for_the_voice(drive, drawn):
    screen = screen_of(ScriptedGame().scenario(), fresh=True)
    player = sit(drive, screen, settle=False, speed="fast", size=SMALL)
    voice, shown = player.app.voice, []
    for count in 1, 2, 3:
        voice.seconds_left = 4
        player.wait(3)
        assert len(voice.said) == count
        assert voice.said[-1] in [" ".join(text.split()) for text in player.texts()]
        shown.append(player.texts()[-2] if count < 3 else "")
        player.until(lambda count=count: len(voice.said) > count)
    assert shown[:2] == ["The wreck", "An old murder"]
    assert [name for name in drawn if "tableaux" in name] == [
        "boat/tableaux/wreck",
        "boat/tableaux/father",
    ]


def test_one_press_skips_the_whole_opening(drive):
    screen = screen_of(ScriptedGame().scenario(), fresh=True)
    player = sit(drive, screen, settle=False, speed="normal", size=SMALL)
    player.act(Action.SKIP)
    assert player.scene.beat is None and "table.call" in player.controls
    assert not any("murdered" in line for line in player.app.voice.said)


def test_the_focus_keeps_off_the_toolbar_while_a_picture_fills_the_screen(drive):
    screen = screen_of(ScriptedGame().scenario(), fresh=True)
    player = sit(drive, screen, settle=False, speed="normal", size=SMALL)
    player.wait(1)
    assert "The wreck" in player.texts()
    assert not player.controls[player.scene.focus.focused].enabled


def test_a_search_is_shown_seat_by_seat_and_each_answer_waits_for_its_card(drive, drawn):
    game = ScriptedGame().at("vote2", "2 vote 5").to("last_act", 5)
    player = after_a_move(drive, game, 5, parse_move("search 2 4"))
    if "sheet.close" in player.controls:
        player.press("sheet.close")
    frames = watch(player, until=lambda table: False)
    asked = [line for line, _ in groupby(t for f in frames for t in f if t.startswith("Was it"))]
    assert asked == [
        "Was it Dmitri?",
        "Was it Dmitri? No. Those hands are clean.",
        "Was it Bo?",
        "Was it Bo? Yes. There sits the killer.",
    ]
    assert "A father avenged" in frames[-1] and "boat/tableaux/avenger" in drawn
    assert isinstance(player.scene, BoatResult)


DEATHS = {
    "overboard": (lambda: ScriptedGame().to("night2", 5), 5, None),
    "hunger": (lambda: ScriptedGame().to("vote2", 5, again=True), 5, None),
    "island": (
        lambda: ScriptedGame(draws=["pistol", "bible", "bible", "fortune"]).to("showdown"),
        2,
        parse_move("shoot 3"),
    ),
}


@pytest.mark.parametrize(
    ("death", "sound"), [("overboard", "splash"), ("hunger", "toll"), ("island", "thud")]
)
def test_only_going_overboard_splashes_and_ripples(drive, drawn, death, sound):
    game, seat, move = DEATHS[death]
    player = after_a_move(drive, game(), seat, move)
    player.until(lambda: player.scene.board.playing)
    drawn.clear()
    beat = player.scene.beat
    watch(player, until=lambda table: table.beat is not beat)
    assert {"splash", "toll", "thud"}.intersection(player.app.sound.played) == {sound}
    assert ("boat/scenery/ripple" in drawn) == (death == "overboard")


def test_an_open_tally_is_counted_out_before_anyone_is_shown_dead(drive, drawn):
    votes = ("1 vote 3", "2 vote 3", "3 vote 4")
    game = ScriptedGame({"open_tally": True}).at("vote1", *votes).to("night2", 5)
    player = after_a_move(drive, game, 5)
    drawn.clear()
    player.until(lambda: player.scene.board.playing)
    player.app.voice.seconds_left = 3
    frames = watch(player, until=lambda table: table.board.playing.part.scene != "tally")
    counts = ["".join(filter(str.isdigit, frame)) for frame in frames]
    assert (counts[0], counts[-1]) == ("00000", "00210")
    assert "boat/figures/silhouette" not in drawn


def test_each_ending_has_a_picture_of_its_own():
    endings = {
        ending_of([ev.SidesFixed(sides, (1, 2)), ev.Judged(ending)])
        for ending in ev.Ending.__args__
        for sides in ("church", "couple")
    }
    pictures = {art_path(f"boat/tableaux/{TABLEAUX[e].art}").read_bytes() for e in endings}
    assert len(pictures) == len(endings)
    assert all(f"boat.scene.{scene}.title" in read_entries("en") for scene in TABLEAUX)


def test_the_accused_starts_and_the_others_turn_to_look_whoever_is_watching():
    match = ScriptedGame().at("talk1", "1 say suspect 4").match
    faces = reactions(match.view(PUBLIC), None)
    assert (faces[1], faces[4]) == (Reaction("narrow", 4), Reaction("wide", 1))
    assert faces[2] == faces[5] == Reaction("calm", 4)
    assert faces == reactions(match.view(4), None) == reactions(match.view(ALL_SEEING), None)
