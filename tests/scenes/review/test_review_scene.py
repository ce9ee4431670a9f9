import pytest

from game.bots.worker import FAILED, InlineThinker
from game.files.profiles import profile_named, set_current
from game.files.saves.library import latest_unfinished
from game.files.saves.loading import load_save
from game.seas.review.judge import SeasJudge
from scenes.checks.autoplayer import reach_decision
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.library.saved_games import LibraryScene
from scenes.review.review_scene import ReviewScene
from scenes.stage.input.actions import Action
from tests.files.playing import saved
from tests.review.test_verdicts import chase
from tests.scenes.driver import DEVICES


class SlowThinker(InlineThinker):
    """It gives `answer` in place of its own, while that is set."""

    answer = None

    def poll(self):
        return super().poll() if self.answer == "own" else self.answer


@pytest.fixture
def library(drive, monkeypatch):
    monkeypatch.setattr(SeasJudge, "worlds", 24)

    def open_library(**choices):
        path = saved(chase("1 flip", "2 sail M9 1", "2 reroll", dice=[1, 1, 5, 5])).path
        return drive(LibraryScene, **choices), path

    return open_library


@pytest.mark.parametrize("device", DEVICES)
def test_trying_again_starts_an_uncounted_game_before_the_mistake(library, device):
    player, path = library(device=device)
    before = path.read_bytes()
    player.press("library.review")
    player.settle()
    assert "Turn up new cards." in player.texts()
    player.press("review.try")
    again, first = load_save(latest_unfinished()), load_save(path)
    assert again.match.entries == first.match.entries[:1] and again.match.seed != first.match.seed
    assert not again.file.counted and again.file.id != first.file.id
    assert player.app.scenes[0].table.to_act == 1 and path.read_bytes() == before
    reminder = player.app.display.compositor.toast.text
    assert "does not count" in reminder and "You chose: Turn up new cards. Better:" in reminder


def test_a_try_leads_back_to_the_review_that_it_came_from(library):
    player, _ = library()
    player.press("library.review")
    player.settle()
    player.press("review.try")
    player.settle()
    player.act(Action.PAUSE)
    player.press("pause.review")
    player.settle()
    assert isinstance(player.scene, ReviewScene) and "Turn up new cards." in player.texts()


def test_the_review_opens_on_the_person_who_plays_alone(library):
    player, _ = library()
    set_current(profile_named("小明"))
    player.press("library.review")
    player.settle()
    assert "小明's turning points" in player.texts()


def test_each_person_on_the_couch_has_their_own_turning_points(library):
    player, _ = library()
    player.press("library.review")
    player.settle()
    player.press("review.seat.more")
    player.settle()
    assert "小明's turning points" in player.texts() and "A costly move" not in player.texts()


def test_the_graph_is_read_by_keys_and_by_pointer(library):
    def reading():
        return player.controls["review.graph"].label

    player, _ = library(device="keyboard")
    player.press("library.review")
    player.settle()
    player.point("review.graph")
    player.act(Action.RIGHT)
    assert "小明 earns 10 coins" in reading() and "小明 100%" in reading()
    player.act(Action.LEFT)
    player.act(Action.LEFT)
    assert reading().startswith("The start")
    player.device = "mouse"
    player.point("review.graph")
    player.wait(0.1)
    assert "Ann turns" in reading()


def test_it_shows_progress_can_be_left_meanwhile_and_survives_a_dead_worker(library):
    player, _ = library()
    worker = player.app.thinker = SlowThinker()
    for leave in True, False:
        player.press("library.review")
        player.wait(1)
        assert "Looking at every move…" in player.texts()
        if leave:
            player.tap(Action.BACK)
            assert isinstance(player.scene, LibraryScene)
    worker.answer = FAILED
    player.settle()
    assert "The review could not be worked out." in player.texts()
    worker.answer = "own"
    player.press("review.again")
    player.settle()
    assert "A costly move" in player.texts()


def test_the_result_screen_leads_to_the_review_and_back(drive):
    player = drive(LibraryScene)
    sit_down_at(player.app, SHOWCASES["boat"]["finished"])
    reach_decision(player)
    result = player.scene
    player.press("result.review")
    assert isinstance(player.scene, ReviewScene)
    player.press("back")
    assert player.scene is result
