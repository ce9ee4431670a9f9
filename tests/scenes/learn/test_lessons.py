import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.files.lessons import load_lesson
from game.files.settings import load_settings
from game.paths import CARDS
from game.reading.problems import FileError
from scenes.boat.result.result_scene import BoatResult
from scenes.learn.highlight import next_touch
from scenes.learn.lessons import LessonsScene
from scenes.learn.welcome import offer_lessons
from scenes.menu.title import TitleScene
from scenes.seas.result.result_scene import SeasResult
from scenes.stage.input.actions import Action
from tests.scenes.learn.lesson_player import LESSONS, LessonPlayer, at_title, faults, laid_out


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize(
    ("language", "device", "text_size"),
    [("en", "mouse", 200), ("en", "keyboard", 100), ("zh", "pad", 100), ("zh", "mouse", 200)],
)
def test_a_lesson_is_played_to_its_end(drive, home, lesson, language, device, text_size):
    player = at_title(drive, language=language, device=device, text_size=text_size)
    player.press("title.learn")
    player.press(f"lesson.{lesson}")
    learner, steps = LessonPlayer(player), []

    def look(step):
        for start in step.point:
            assert any(id.startswith(start) for id in player.controls), step
        if step not in steps:
            steps.append(step)
            if step.move is None:
                assert learner.scene.focus.focused in ("lesson.next", "lesson.onward"), step
            assert faults(laid_out(player)) == [], step

    learner.follow(look=look)
    assert tuple(steps) == LESSONS[lesson].steps
    assert f"lesson.{lesson}" in load_settings().seen
    if learner.turns.is_decided:
        player.press("lesson.next")
        player.settle()
        assert isinstance(player.scene, SeasResult | BoatResult)
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.json"]


def test_lessons_are_scenarios_that_meet_their_expectations(capsys):
    assert main(["run", *map(str, (CARDS / "lessons").glob("*.yaml"))]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(LESSONS)


def test_a_wrong_move_gets_a_gentle_answer_and_changes_nothing(drive):
    player = at_title(drive)
    learner = LessonPlayer(player, "voyage")
    learner.follow("reroll")
    before = learner.scene.screen.view
    player.press("keep")
    assert any(text.startswith("You could keep it") for text in player.texts())
    assert learner.scene.screen.view == before
    learner.follow()
    assert learner.scene.screen.view.cash[1] == 59


def test_the_light_comes_back_after_a_wrong_card_is_picked_up(drive):
    player = at_title(drive)
    learner = LessonPlayer(player, "auctions")
    move = learner.wait().move
    player.press("hand.M6")
    assert next_touch(learner.scene, move) == ["hand.P9"]
    learner.follow("sold")
    assert learner.scene.screen.view.cash[1] == 54


def test_touching_what_a_step_points_at_reads_on(drive):
    player = at_title(drive)
    learner = LessonPlayer(player, "shipyard")
    learner.wait()
    player.press("purse.1")
    assert learner.wait().say == "pair"


def test_one_lesson_leads_to_the_next_and_can_be_left(drive):
    player = at_title(drive, device="keyboard")
    LessonPlayer(player, "shipyard").follow()
    player.press("lesson.onward")
    assert player.scene.table.turns.lesson.id == "voyage"
    LessonPlayer(player).follow()
    player.press("lesson.leave")
    assert isinstance(player.scene, LessonsScene)
    assert player.scene.focus.focused == "lesson.auctions"


def test_a_lesson_can_be_skipped_but_not_handed_to_a_bot_or_called_early(drive):
    player = at_title(drive)
    LessonPlayer(player, "piracy").wait()
    player.act(Action.PAUSE)
    assert not {"pause.stand_ins", "pause.call"} & set(player.controls)
    player.press("lesson.skip")
    assert isinstance(player.scene, LessonsScene)
    assert load_settings().seen == []


def test_a_lesson_follows_a_change_of_language(drive):
    player = at_title(drive)
    LessonPlayer(player, "shipyard").follow("pile")
    player.app.change_settings(language="zh")
    assert any(text.startswith("新牌都出自船厂") for text in player.texts())


@pytest.mark.parametrize("kept", ["saves", "statistics"])
def test_someone_who_played_the_first_release_is_not_asked_if_it_is_their_first_time(
    drive, home, kept
):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "format-1" / kept, home / kept)
    player = at_title(drive)
    offer_lessons(player.app)
    assert isinstance(player.scene, TitleScene)


@pytest.mark.parametrize(("answer", "then"), [("yes", LessonsScene), ("no", TitleScene)])
def test_the_first_launch_offers_lessons_once(drive, answer, then):
    player = at_title(drive)
    offer_lessons(player.app)
    player.press(f"offer.{answer}")
    assert isinstance(player.scene, then)
    player.app.settings = load_settings()
    offer_lessons(player.app)
    assert isinstance(player.scene, then)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("do: 1 take cM3", "do: 1 pass", "not among the moves"),
        ("do: 1 take cM3", "after: 1 take cM3", "no step tells the learner"),
        ("after: 3 take P5", "do: 3 take P5", "not the learner's"),
        ("[trader, pirate]", "[trader]", "one character for each"),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_cause(tmp_path, old, new, cause):
    path = tmp_path / "lesson.yaml"
    text = (CARDS / "lessons" / "1-shipyard.yaml").read_text("utf-8")
    path.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(FileError, match=cause):
        load_lesson(path)


@pytest.mark.parametrize("lesson", ["shipyard", "auctions", "piracy"])
def test_the_focus_follows_the_light(drive, lesson):
    player = at_title(drive, device="keyboard")
    learner = LessonPlayer(player, lesson)
    for _ in range(60):
        if (step := learner.wait()) is not LESSONS[lesson].steps[-1]:
            raising = step.move and next_touch(learner.scene, step.move) == ["amount.more"]
            player.act(Action.RIGHT if raising else Action.CONFIRM)
    assert learner.wait() is LESSONS[lesson].steps[-1]
