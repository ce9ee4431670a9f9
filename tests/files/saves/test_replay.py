import pytest

from game.bots.worker import InlineThinker
from game.cli.main import main
from game.engine.errors import SaltdeckError
from game.engine.match import state_after
from game.engine.seats import ALL_SEEING, PUBLIC
from game.files.results import read_results
from game.files.saves.loading import load_save
from game.table.replay import Replay
from tests.files.playing import begin, people, play, saved
from tests.scenario_helpers import play as scenario


def replay_of(match):
    return Replay(match, people(match))


@pytest.mark.parametrize("viewer", [ALL_SEEING, PUBLIC, 2])
def test_playing_shows_just_what_the_viewer_saw_and_no_step_is_empty(viewer):
    match = play(begin("boat"))
    replay = replay_of(match)
    replay.watch(viewer)
    shown = replay.log()
    while replay.position < replay.last:
        replay.advance()
        beats = list(iter(replay.next_beat, None))
        assert beats
        shown += [beat.event for beat in beats]
    assert tuple(shown) == match.seen(viewer)


def test_scrubbing_either_way_finds_the_position():
    match = play(begin(preset="quick"))
    replay = replay_of(match)
    for position in 30, 4, replay.last, 0:
        replay.seek(position)
        state = state_after(match.rules, match.entries[: position + 1])
        assert replay.view == match.rules.view(state, ALL_SEEING)


def test_an_unfinished_game_is_public_and_cannot_be_played_on():
    replay = replay_of(play(begin("boat"), 20))
    assert replay.viewer == PUBLIC
    for attempt in (
        lambda: replay.watch(2),
        lambda: replay.watch(ALL_SEEING),
        lambda: replay.play_on("x", InlineThinker()),
    ):
        with pytest.raises(SaltdeckError):
            attempt()


def test_playing_on_makes_a_new_uncounted_save_with_the_same_dice():
    match = play(begin(preset="quick"))
    replay = replay_of(match)
    replay.seek(9)
    branch = load_save(replay.play_on("again", InlineThinker()).file.path)
    assert (branch.match.entries, branch.file.title) == (match.entries[:10], "again")
    branch.file.sync(play(branch.match))
    assert branch.match.entries == match.entries
    assert read_results() == []


@pytest.fixture
def told(capsys):
    def tell(match, *flags):
        status = main(["replay", str(saved(match).path), *flags])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return tell


def test_the_command_tells_a_finished_game_in_either_language(told):
    match = play(begin("boat"))
    (_, whole), (_, own), (_, chinese) = (
        told(match, *flags) for flags in ([], ["--seat", "2"], ["--lang", "zh"])
    )
    assert set(own.splitlines()) < set(whole.splitlines())
    assert "Soul Swap" in whole
    assert "灵魂交换" in chinese


def test_the_command_gives_away_nothing_of_an_unfinished_game(told):
    def night(identities, moves, seed):
        setup = {"identity": ["old_man", *identities, "nanny", "thief"]}
        return scenario(game="boat", seed=seed, setup=setup, moves=["1 pass", *moves])

    one = night(["detective", "missionary"], ["2 inspect 4", "3 pass"], 1)
    other = night(["missionary", "detective"], ["2 pass", "3 pass"], 2)
    assert told(one) == told(other)
    assert told(one)[0] == 0
    for seat in "2", "-1":
        status, text = told(one, "--seat", seat)
        assert (status, text.count("\n")) == (1, 1)
        assert "not over" in text
