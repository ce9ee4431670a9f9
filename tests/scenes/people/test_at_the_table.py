from dataclasses import replace

import pytest

from game.bots.worker import InlineThinker
from game.files.achievements import achievements
from game.files.games import make_rules
from game.files.players import Player
from game.files.profiles import profile_named
from game.files.saves.save_file import SaveFile
from game.table import starting
from game.table.table import Table
from scenes import launch, routes
from scenes.library.replay import ReplayScene
from scenes.library.saved_games import LibraryScene
from scenes.main import parse
from scenes.people.addons import GRACE_SECONDS, honour_for, people_addons
from scenes.people.greetings import LULL, SECONDS, Greetings
from scenes.stage.input.actions import Action
from tests.files.careers import finish
from tests.scenario_helpers import play
from tests.scenes.library import sample_saves
from tests.scenes.table_double import PlainTable


def sitting_at(table):
    def make(app):
        scene = PlainTable(app, table)
        scene.addons += people_addons(scene)
        return scene

    return make


def sea(cash, level="easy"):
    players = [profile_named("Ann").player(), Player("Pirate", level, "pirate")]
    setup = {"cash": cash, "ships": [{"ship": "M1", "owner": 1, "sea": 2}]}
    match = play(game="seas", players=2, setup=setup, dice=[6, 6])
    return Table(match, players, InlineThinker(), SaveFile(players), fresh=True)


def boat(people, seed):
    bots = (Player(c, "easy", c) for c in ("frank", "sly", "wary", "hasty")[len(people) - 1 :])
    players = [*(profile_named(name).player() for name in people), *bots]
    return starting.new_table(make_rules("boat", 5, "book"), players, InlineThinker(), seed=seed)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_rival_greets_by_the_record_for_a_moment_and_not_after_a_resume(drive, language):
    finish("Ann", "pirate")
    player = drive(sitting_at(table := sea([50, 50])), language=language)
    line = player.app.words("greeting.seas.pirate.i_won")
    assert line in player.texts() and player.faults() == []
    player.wait(SECONDS + 0.2) if language == "en" else player.press("greeting")
    assert line not in player.texts()
    player.app.go(sitting_at(starting.resume(table.file.path, InlineThinker()))(player.app))
    assert line not in player.texts()


def test_greetings_in_the_boat_are_the_same_whatever_was_dealt(drive):
    finish("Ann", game="boat", rivals=["sly"])
    player, heard, deals = drive(LibraryScene), [], []
    for seed in 1, 2:
        player.app.go(sitting_at(table := boat(["Ann"], seed))(player.app))
        deals.append(table._match.entries[0].events)
        heard.append([])
        assert player.texts() == ["viewer 1"]
        player.wait(LULL + 0.2)
        for _ in range(3):
            heard[-1].append(player.texts())
            player.wait(SECONDS + 0.1)
    assert deals[0] != deals[1] and heard[0] == heard[1]
    assert player.app.words("greeting.boat.sly.you_won") in heard[0][1]


def test_a_greeting_gives_way_when_the_story_goes_on(drive):
    player = drive(sitting_at(boat(["Ann"], 1)), speed="normal")
    greetings = next(each for each in player.scene.addons if isinstance(each, Greetings))
    player.until(lambda: greetings.showing)
    player.scene.play(1, player.scene.table.decision(1).legal[0])
    player.until(lambda: player.scene.beat)
    assert greetings.showing is None


def test_nobody_is_greeted_behind_the_curtain(drive):
    player = drive(sitting_at(boat(["Ann", "Bo"], 1)))
    player.settle()
    player.press("table.call")
    assert player.lift_curtain() and player.scene.screen.is_private
    player.wait(LULL + 1)
    assert not any(" to Ann" in text or " to Bo" in text for text in player.texts())


def news(player):
    player.settle()
    return [(each.title, each.text) for each in player.app.display.compositor.honours]


def test_achievements_are_announced_one_by_one_as_the_game_ends_and_not_again(drive):
    player = drive(sitting_at(table := sea([95, 50], "hard")))
    assert news(player) == []
    player.scene.play(1, next(m for m in table.decision(1).legal if m.verb == "sail"))
    titles = [title for title, _ in news(player)]
    assert titles == [f"Ann earns “{x}”" for x in ("Crowned", "Master Mariner", "Clean Hands")]
    compositor = player.app.display.compositor
    for title in titles:
        player.until(lambda title=title: compositor.honour and compositor.honour.title == title)
    player.until(lambda: not compositor.honours)
    player.app.go(sitting_at(starting.resume(table.file.path, InlineThinker()))(player.app))
    assert news(player) == []


def test_a_win_that_does_not_count_says_why(drive):
    player = drive(sitting_at(table := sea([50, 50])))
    table.call_early()
    assert news(player) == [("Not counted as a win", "The game was ended early, in a tie.")]
    player.app.display.compositor.honours.clear()
    (table := sea([99, 50])).hand_to_bot(1)
    player.app.go(sitting_at(table)(player.app))
    player.send()
    assert "A bot is still playing for Ann" in player.app.display.compositor.toast.text
    player.wait(GRACE_SECONDS - 1)
    assert table.to_act == 1
    assert news(player) == [("Not counted as a win", "A bot made most of the moves for Ann.")]


@pytest.mark.parametrize(("game", "device"), [("seas", "pad"), ("boat", "mouse")])
def test_the_library_hides_how_a_game_ended_until_asked(drive, game, device):
    match, _ = sample_saves.save(game)
    player = drive(LibraryScene, device=device)
    telling = (" won", " coins", "Dead", "Alive")
    assert not any(word in text for text in player.texts() for word in telling)
    player.press("library.reveal")
    winner = sample_saves.TABLE[match.winners[0] - 1].name
    assert any(winner in text and " won" in text for text in player.texts())


def test_a_friend_s_finished_game_can_be_watched_unspoiled(drive, tmp_path):
    outside = sample_saves.save("boat")[1].rename(tmp_path / "friend.saltdeck")
    player = drive(LibraryScene)
    player.drop(outside)
    player.press("dialog.watch")
    assert isinstance(player.scene, ReplayScene) and not player.scene.screen.view.winners


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_news_of_an_achievement_covers_nothing_on_the_result_screen(drive, game):
    player = drive(LibraryScene)
    launch._begin(player.app, parse([str(sample_saves.save(game)[1])]), None)
    player.settle()
    player.press("dialog.result")
    player.settle()
    before = player.texts()
    news = honour_for(player.app.words, "W" * 16, achievements([], "")[1])
    player.app.display.honour(replace(news, wait=0))
    ui = player.app.paint()
    assert set(before) < set(player.texts())
    assert not any(control.box.colliderect(ui.kept_clear[-1]) for control in ui.controls.values())


def test_whoever_takes_their_seat_back_after_a_resume_has_hints_again(drive):
    (table := sea([50, 50])).hand_to_bot(1)
    resumed = starting.resume(table.file.path, InlineThinker())
    player = drive(lambda app: routes.table_scene(app, resumed), rule_notes=False)
    player.act(Action.PAUSE)
    for control in "pause.stand_ins", "stand_ins.1", "stand_ins.done", "pause.resume":
        player.press(control)
    assert resumed.people == (1,) and player.enabled("table.hint")
