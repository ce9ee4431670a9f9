import errno
import os
import shutil

import pytest

from game.bots.worker import InlineThinker
from game.files.players import Player
from game.files.results import read_results
from game.files.saves import library
from game.files.saves.library import latest_unfinished
from game.files.saves.loading import load_save, rename_save
from game.paths import saves_folder, statistics_folder
from game.reading.problems import FileError
from game.table import starting
from game.table.hot_seat import HotSeat
from tests.files import playing
from tests.files.careers import records
from tests.files.playing import begin, play, reseal, saved


def in_library():
    return [listing.path for listing in library.list_saves()]


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_a_reloaded_game_goes_on_with_the_same_dice(game):
    match = begin(game)
    file = saved(match)
    play(match, 12, file)
    loaded = load_save(file.path)
    assert loaded.file.damage is None
    assert play(loaded.match).entries == play(match).entries


def test_a_move_or_an_undo_only_adds_to_the_end_of_the_file():
    match = play(begin(), 30)
    file = saved(match)
    before, node = file.path.read_bytes(), file.path.stat().st_ino
    match.rewind(28)
    file.sync(match)
    assert load_save(file.path).match.entries == match.entries
    play(match, 1, file)
    after = file.path.read_bytes()
    assert after.startswith(before)
    assert (after.count(b"\n") - before.count(b"\n"), file.path.stat().st_ino) == (2, node)
    assert load_save(file.path).match.entries == match.entries


def test_an_undo_and_another_move_between_two_syncs_are_both_saved():
    match = begin()
    file = saved(play(match, 1))
    match.play(match.to_act, match.legal[0])
    file.sync(match)
    match.rewind(2)
    match.play(match.to_act, match.legal[-1])
    file.sync(match)
    assert load_save(file.path).match.entries == match.entries


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_every_prefix_opens_to_its_last_whole_line_or_is_refused(game, tmp_path):
    match = play(begin(game), 3)
    content = saved(match).path.read_bytes()
    ends = [at for at, byte in enumerate(content) if byte == ord("\n")]
    cut = tmp_path / "cut.saltdeck"
    cut.write_bytes(content)
    # Past the first line a prefix costs a whole load, so by default only some are tried.
    stride = int(os.environ.get("SALTDECK_PREFIX_STRIDE", 23))
    lengths = {*range(ends[0]), *range(ends[0], len(content), stride)}
    lengths |= {end + offset for end in ends for offset in (-1, 0, 1)}
    for length in sorted(lengths, reverse=True):
        os.truncate(cut, length)
        whole = sum(end <= length for end in ends) - 1
        if whole < 1:
            with pytest.raises(FileError):
                load_save(cut)
        else:
            loaded = load_save(cut)
            assert loaded.match.entries == match.entries[:whole]
            assert (loaded.file.damage is None) == (length - ends[whole] <= 1)


def flip_a_digit(lines):
    lines[11] = lines[11].replace(b'"chance":[0', b'"chance":[1')


def drop_a_line(lines):
    del lines[11]


def zero_a_line(lines):
    lines[11] = bytes(len(lines[11]))


@pytest.mark.parametrize("spoil", [flip_a_digit, drop_a_line, zero_a_line])
def test_damage_opens_to_the_last_good_move_and_the_original_is_kept(spoil):
    match = play(begin("boat"), 20)
    path = saved(match).path
    lines = path.read_bytes().split(b"\n")
    spoil(lines)
    path.write_bytes(damaged := b"\n".join(lines))
    loaded = load_save(path)
    assert (loaded.file.damage.moves, loaded.file.damage.line) == (9, 12)
    assert loaded.match.entries == match.entries[:10]
    assert path.read_bytes() == damaged

    play(loaded.match, 2, loaded.file)
    assert loaded.file.damage.original.read_bytes() == damaged
    assert in_library() == [path]
    again = load_save(path)
    assert (again.file.damage, again.match.entries) == (None, match.entries[:12])


@pytest.mark.parametrize(
    "event",
    [
        {"event": "Flipped", "seat": 1, "cards": ["M99"]},
        {"event": "Taken", "seat": 1, "card": "M99", "as_reward": False},
        {"event": "TurnPassed", "seat": 9, "rounds": 0, "idle": 0},
        {"event": "Exploded"},
    ],
)
def test_an_event_that_cannot_be_applied_is_damage(event):
    match = play(begin(), 8)
    path = saved(match).path
    lines = playing.records(path)
    lines[-1]["events"].append(event)
    reseal(path, lines)
    loaded = load_save(path)
    assert (loaded.file.damage.moves, loaded.match.entries) == (7, match.entries[:8])


def test_a_newer_save_is_refused_and_left_alone():
    path = saved(begin()).path
    path.write_bytes(content := b'{"saltdeck":3,"anything":[]}\nelse')
    for use in load_save, lambda path: rename_save(path, "x"):
        with pytest.raises(FileError, match="newer Saltdeck"):
            use(path)
    assert latest_unfinished() is None
    assert [listing.problem.kind for listing in library.list_saves()] == ["newer"]
    assert path.read_bytes() == content


def test_a_save_that_an_editor_gave_a_bom_and_crlf_is_whole():
    match = play(begin(), 5)
    path = saved(match).path
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n").rstrip())
    loaded = load_save(path)
    play(loaded.match, 2, loaded.file)
    again = load_save(path)
    assert (again.file.damage, again.match.entries) == (None, play(match, 2).entries)


def test_two_copies_of_the_app_on_one_save_each_keep_their_own_game():
    path = saved(play(begin(), 1)).path
    first, second = load_save(path), load_save(path)
    for copy, choice in (first, 0), (second, -1):
        copy.match.play(copy.match.to_act, copy.match.legal[choice])
    for _ in range(3):
        for copy in first, second:
            play(copy.match, 1, copy.file)
    assert first.match.entries != second.match.entries
    assert first.file.path == path != second.file.path
    for copy in first, second:
        loaded = load_save(copy.file.path)
        assert (loaded.file.damage, loaded.match.entries) == (None, copy.match.entries)


def test_a_save_deleted_during_play_is_written_again():
    match = play(begin(), 4)
    file = saved(match)
    shutil.rmtree(saves_folder())
    play(match, 1, file)
    assert load_save(latest_unfinished()).match.entries == match.entries


def test_saving_resumes_in_the_same_file_after_a_full_disk(monkeypatch):
    table = starting.new_table(begin().rules, [Player("Ann")] * 3, InlineThinker(), seed=1)
    path = table.file.path
    loaded = load_save(path)

    def run_out_of_room(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 9)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", run_out_of_room)
        for _ in range(3):
            with pytest.raises(OSError, match="No space"):
                play(loaded.match, 1, loaded.file)
    play(loaded.match, 1, loaded.file)
    again = load_save(path)
    assert (again.file.damage, again.match.entries) == (None, loaded.match.entries)
    assert len(again.match.entries) == 5
    assert list(saves_folder().iterdir()) == [path]


def test_a_write_that_the_system_cuts_short_is_mended():
    resource = pytest.importorskip("resource")
    match = begin()
    file = saved(match)
    path, limits = file.path, resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 40, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            play(match, 1, file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert load_save(path).file.damage.moves == 0
    play(match, 1, file)
    assert load_save(path).match.entries == match.entries


def test_play_goes_on_where_nothing_can_be_written(home):
    home.write_text("a file where the data folder should be")
    rules = begin(preset="quick").rules
    table = starting.new_table(rules, [Player("Ann")] * 3, InlineThinker(), seed=1)
    for blocked in True, False:
        table.play(table.awaited.seat, table.awaited.legal[0])
        assert (table.save_error is not None) == blocked
        if blocked:
            assert latest_unfinished() is None
            home.unlink()
    assert len(load_save(latest_unfinished()).match.entries) == 3


def test_a_save_from_outside_is_copied_in_once_and_never_altered(tmp_path):
    match = play(begin(), 5)
    outside = saved(match).path.rename(tmp_path / "gift.saltdeck")
    content = outside.read_bytes()
    for _ in range(2):
        loaded = load_save(outside)
        loaded.file.sync(loaded.match)
    assert len(in_library()) == 1
    play(loaded.match, 3, loaded.file)
    afresh = load_save(outside)
    afresh.file.sync(afresh.match)
    assert sorted(listing.moves for listing in library.list_saves()) == [5, 8]
    assert outside.read_bytes() == content


def test_renaming_keeps_the_game_its_notes_and_its_place_in_the_list():
    match = play(begin("boat"), 5)
    older, newer = saved(match), saved(begin())
    older.notes[2] = {"3": "suspect"}
    older.sync(match)
    os.utime(older.path, (1000, 1000))
    rename_save(older.path, '除夕 "夜"\n')
    assert in_library() == [newer.path, older.path]
    loaded = load_save(older.path)
    assert (loaded.file.title, loaded.file.notes) == ('除夕 "夜"\n', {2: {"3": "suspect"}})
    assert loaded.match.entries == match.entries


def test_notes_are_each_seats_own_and_survive_a_resume():
    match = begin("boat")
    table = starting.resume(saved(match).path, InlineThinker())
    for change in {"3": "trust"}, {"4": "suspect"}, {"3": ""}:
        table.note(2, change)
    screen = HotSeat(starting.resume(table.file.path, InlineThinker()))
    seen = {}
    for seat in 0, 1, 2:
        screen.show_as(seat)
        seen[seat] = screen.notes
    assert seen == {0: {}, 1: {}, 2: {"4": "suspect"}}


def test_continue_passes_over_finished_games():
    unfinished, match = saved(begin()), play(begin("boat"))
    finished = saved(match)
    os.utime(unfinished.path, (1000, 1000))
    assert latest_unfinished() == unfinished.path
    listing = next(library.list_saves())
    assert (listing.path, listing.winners) == (finished.path, match.winners)
    assert listing.moves == len(match.entries) - 1


def test_an_export_never_overwrites_and_stays_in_its_folder():
    path = saved(begin()).path
    copies = [library.export_save(path, "../a/b: c?") for _ in range(2)]
    assert sorted(library.export_folder().iterdir()) == sorted(set(copies))
    assert [copy.read_bytes() for copy in copies] == [path.read_bytes()] * 2


def test_a_result_is_counted_once_and_outlives_its_save():
    match = play(begin("boat"), 10)
    players = [Player("Ann"), *(Player("Bot", level) for level in ("easy", "hard") * 2)]
    path = saved(match, players).path
    for copy in load_save(path), load_save(path):
        copy.file.sync(play(copy.match))
    saved(copy.match, players, counted=False)
    shutil.rmtree(saves_folder())
    (statistics_folder() / "broken.json").write_text("{")
    [(name, by_game)] = records(read_results()).items()
    record = by_game["boat"]
    assert (name, record.total.played, record.total.won) == ("Ann", 1, 1 in copy.match.winners)
    assert record.by_level == {"hard": record.total}
    assert record.by_role == {match.state.castaways[1].identity: record.total}


def test_a_game_that_ended_elsewhere_joins_no_record_however_it_is_opened(tmp_path):
    players = [Player("Alex"), *[Player("Bot", "easy")] * 4]
    outside = saved(match := play(begin("boat")), players).path.rename(tmp_path / "a.saltdeck")
    shutil.rmtree(statistics_folder())
    (copy := load_save(outside).file).sync(match)
    load_save(copy.path).file.sync(match)
    assert read_results() == []
