"""Deduction puzzles, worked through real input."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files.challenges import stars as stars_file
from game.files.challenges.finding import built_in_challenges
from game.files.challenges.stars import Stars
from game.files.profiles import current_profile
from game.table.question import Question
from scenes.boat.puzzle.puzzle_scene import PuzzleScene
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES

QUESTIONS = {each.id: each for each in built_in_challenges("boat") if each.kind == "question"}
NANNIES = QUESTIONS["two_nannies"]


def opening(challenge=NANNIES):
    return lambda app: PuzzleScene(app, Question(challenge, current_profile().player(), app.words))


def stars_won():
    return sum(Stars(current_profile().id).won(NANNIES))


def press(player, *controls):
    for control in controls:
        player.press(control)
        player.settle()


def reopen(player, challenge=NANNIES):
    player.app.go(opening(challenge)(player.app))
    player.settle()


@pytest.mark.parametrize("device", DEVICES)
def test_the_right_answer_wins_three_stars_and_shows_the_reasoning(drive, device):
    player = drive(opening(), device=device)
    assert "Lied" in player.controls["puzzle.answer"].why_not
    press(player, "square.liar.4", "puzzle.answer")
    assert stars_won() == 3
    assert "Quinn inspected Ash and saw the Thief. So Ash lied." in player.texts()
    assert player.controls["line.3"].label.endswith("That was a lie.")


def test_a_nudge_and_a_wrong_answer_each_cost_a_star_even_after_leaving(drive):
    player = drive(opening())
    press(player, "puzzle.nudge", "dialog.no")
    assert player.scene.solving.stars == 3
    press(player, "puzzle.nudge", "dialog.yes")
    reopen(player)
    assert player.scene.solving.stars == 2
    assert any(text.startswith("Wren and Ash both") for text in player.texts())
    press(player, "square.liar.1", "puzzle.answer", "dialog.ok")
    reopen(player)
    assert player.controls["square.liar.1"].label.endswith("crossed out")
    press(player, "square.liar.1", "square.liar.1")
    assert player.controls["puzzle.answer"].why_not == "You have tried that answer."
    player.act(Action.HINT)
    assert "last step" in player.controls["puzzle.nudge"].why_not
    assert not any("So Ash lied" in text for text in player.texts())
    assert stars_won() == 0
    press(player, "square.liar.1", "square.liar.4", "puzzle.answer")
    assert stars_won() == 1


def test_a_wrong_answer_of_several_ticks_is_rubbed_out(drive):
    player = drive(opening(QUESTIONS["whole_truth"]))
    solving = player.scene.solving
    squares = [f"square.{part}.{n + 1}" for part, count in solving.parts for n in range(count)]
    press(player, *squares, "puzzle.answer", "dialog.ok")
    assert len(squares) > 1 and solving.stars == 2 and not solving.has_marks


def test_a_double_click_stays_on_the_reasoning_and_next_leads_to_the_next_stop(drive):
    player = drive(opening(), speed="normal")
    player.app.navigator.to_logbook(NANNIES.key)
    player.settle()
    press(player, "logbook.play", "square.liar.4")
    player.press("puzzle.answer")
    player.tap()
    player.settle()
    assert "puzzle.next" in player.controls
    press(player, "puzzle.next")
    assert player.scene.chosen == built_in_challenges("boat")[1]


def test_marks_are_kept_until_they_are_rubbed_out(drive):
    player = drive(opening())
    press(player, "line.0", "square.nanny.1", "square.nanny.1")
    player.point("square.thief.3")
    player.act(Action.ENLARGE)
    reopen(player)
    marks = [player.controls[id].label for id in ("line.0", "square.nanny.1", "square.thief.3")]
    assert marks == [
        "Wren: “I'm the Nanny.” Marked true",
        "Wren, Nanny: crossed out",
        "Robin, Thief: crossed out",
    ]
    press(player, "puzzle.erase", "dialog.yes")
    assert player.controls["square.nanny.1"].label == "Wren, Nanny: no mark"


def test_stored_work_of_format_2_opens(drive, home):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "format-2", home)
    solving = drive(opening()).scene.solving
    assert (solving.line(0), solving.square("liar", 1)) == (True, False)
    assert (solving.stars, len(solving.steps), solving.actors[1]) == (1, 1, 3)


def test_a_retry_gives_the_answer_to_another_character_and_keeps_the_stars(drive):
    player = drive(opening())
    press(player, "puzzle.nudge", "dialog.yes", "square.liar.4", "puzzle.answer")
    before = player.controls["square.liar.4"]
    press(player, "puzzle.again")
    after = player.controls["square.liar.4"]
    assert (before.label, after.label) == ("Ash, Lied: ticked", "Quinn, Lied: no mark")
    assert after.box != before.box and stars_won() == 2
    press(player, "square.liar.4", "puzzle.answer")
    assert "Wren inspected Quinn and saw the Thief. So Quinn lied." in player.texts()
    assert stars_won() == 3


def test_nothing_seen_or_read_aloud_depends_on_the_answer(drive):
    """Without its last line the talk has two answers, so two deals can give the same talk."""
    scenario = replace(NANNIES.scenario, moves=NANNIES.scenario.moves[:-1])
    identities = ["thief", "old_man", "missionary", "nanny", "detective"]
    other = replace(scenario, setup=scenario.setup | {"identity": identities})
    player, shown = drive(opening()), []
    for each, reasoning in (scenario, ["One.", "$4."]), (other, ["Two.", "$1."]):
        question = NANNIES.question | {"reasoning": reasoning}
        reopen(player, replace(NANNIES, scenario=each, question=question))
        for tab in "sheet.steps", "sheet.rules":
            press(player, tab)
            controls = [(c.id, c.label, c.tooltip, c.why_not) for c in player.controls.values()]
            shown.append((player.pixels(), controls, player.app.paint().to_read))
    assert shown[:2] == shown[2:]
    assert "Ash: “I'm the Nanny.”" in shown[0][2]
    press(player, "square.liar.1", "puzzle.answer")
    assert player.scene.solving.is_solved


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_talk_is_on_one_page_in_the_smallest_window(drive, language):
    player = drive(opening(), language=language, size=(1024, 600))
    for challenge in QUESTIONS.values():
        reopen(player, challenge)
        assert not {"talk.page", "sheet.known"} & player.controls.keys(), challenge.id


def test_at_double_text_size_every_claim_can_be_paged_to(drive):
    player = drive(opening(QUESTIONS["whole_truth"]), device="pad", text_size=200)
    seen = set()
    for _ in range(4):
        seen |= set(player.enabled("line."))
        assert player.faults() == []
        press(player, "talk.page")
    assert len(seen) == 11
    reopen(player, QUESTIONS["wrong_one"])
    assert player.scene.is_picked("sheet.known") and "Exactly one of them lied." in player.texts()


def test_damaged_notes_are_passed_over_and_a_full_disk_is_reported(drive, monkeypatch):
    Stars(current_profile().id).keep_notes(NANNIES, {"work": '{"nudges": -3}'})
    player = drive(opening())
    assert player.scene.solving.stars == 3

    def full(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(stars_file, "write_whole", full)
    press(player, "square.liar.4", "puzzle.answer")
    assert any("could not be saved" in text for text in player.texts())
    assert player.scene.solving.is_solved
