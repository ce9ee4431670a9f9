import json
import shutil

import pytest

from game.files import profiles
from game.files.profiles import (
    change_profile,
    current_profile,
    delete_profile,
    find_profile,
    list_profiles,
    profile_folder,
    profile_named,
    set_current,
    trouble_with,
)
from game.files.records import records_of
from game.files.results import count_unreadable_results, read_results
from game.files.stock_names import default_name
from game.paths import statistics_folder
from tests.files.careers import finish, records
from tests.samples.make import SAMPLES


def played(profile):
    return sum(record.total.played for record in records_of(read_results(), profile.id).values())


def names(language="en"):
    return [profile.name for profile in list_profiles(language)]


def stored(name):
    profiles.keep_profile(profile := profile_named(name))
    return profile, profile_folder(profile.id) / "profile.json"


def test_an_empty_folder_has_one_person_in_every_language():
    assert list_profiles() == []
    alex, hai = current_profile("en"), current_profile("zh")
    assert (alex.id, alex.name, hai.name) == (hai.id, "Alex", "阿海")


def test_the_first_release_s_people_keep_every_figure_and_its_files_are_untouched(home):
    first = SAMPLES.with_name("format-1")
    shutil.copytree(first, home)
    assert (names(), current_profile().name) == (["Ann", "小明"], "小明")
    change_profile(profile_named("Ann"), name="Annie")
    boat = records_of(read_results(), profile_named("Annie").id)["boat"]
    assert (boat.total.won, boat.by_role["detective"].won, boat.by_level["easy"].played) == (
        2,
        2,
        2,
    )
    assert records_of(read_results(), profile_named("Annie").id) == records(read_results())["Ann"]
    for path in first.glob("statistics/*"):
        assert (statistics_folder() / path.name).read_bytes() == path.read_bytes()


def test_a_new_name_keeps_the_record_and_frees_the_old_name():
    finish("Ann")
    change_profile(ann := profile_named("ann"), name="Bo")
    newcomer = profile_named("Ann")
    assert (profile_named("Bo").id, played(ann), played(newcomer)) == (ann.id, 1, 0)


def test_deleting_takes_one_person_s_files_and_leaves_their_name_to_a_newcomer():
    finish("Ann"), finish("Bo")
    set_current(ann := profile_named("Ann"))
    (profile_folder(ann.id) / "stars.json").write_text("{}")
    delete_profile(ann.id)
    assert (names(), current_profile().name, played(profile_named("Ann"))) == (["Bo"], "Bo", 0)
    assert [path.name for path in profile_folder(ann.id).iterdir()] == ["profile.json"]


def test_two_windows_keep_each_other_s_changes():
    seen_by_both, _ = stored("Ann")
    emblem = seen_by_both.emblem % 6 + 1
    change_profile(seen_by_both, name="Annie")
    change_profile(seen_by_both, emblem=emblem)
    set_current(seen_by_both)
    assert (current_profile().name, current_profile().emblem) == ("Annie", emblem)
    delete_profile(seen_by_both.id)
    change_profile(seen_by_both, name="Back")
    assert names() == []


@pytest.mark.parametrize("content", [b"", b'{"name":"An', b"[]", b'{"name":3}', b"\xff\xfe{\0"])
def test_a_damaged_profile_keeps_its_record_and_is_kept_when_mended(content):
    ann, path = stored("Ann")
    finish(ann)
    path.write_bytes(content)
    set_current(find_profile(ann.id))
    assert (current_profile(), trouble_with(ann.id), path.read_bytes()) == (ann, "damaged", content)
    change_profile(ann, name="Annie")
    assert (names(), trouble_with(ann.id), played(ann)) == (["Annie"], None, 1)
    assert path.with_stem("profile-damaged").read_bytes() == content


def test_a_newer_profile_plays_on_and_is_never_changed():
    ann, path = stored("Ann")
    path.write_text(content := '{"format":2,"names":{"en":"Ann"}}')
    finish(ann)
    set_current(ann)
    for change in lambda: change_profile(ann, emblem=2), lambda: delete_profile(ann.id):
        with pytest.raises(OSError, match="newer"):
            change()
    assert (current_profile(), trouble_with(ann.id), path.read_text()) == (ann, "newer", content)


def test_a_profile_saved_by_notepad_keeps_what_this_version_does_not_know():
    ann, path = stored("Ann")
    path.write_text('{"name": "小安",\r\n"emblem": 99, "hat": 1}\r\n', encoding="utf-8-sig")
    assert (names(), find_profile(ann.id).emblem) == (["小安"], ann.emblem)
    change_profile(find_profile(ann.id), emblem=2)
    assert json.loads(path.read_bytes()) == {"format": 1, "name": "小安", "emblem": 2, "hat": 1}


@pytest.mark.parametrize(("written", "emblem"), [('"5"', 5), ("5.0", 5), ("true", 2)])
def test_an_emblem_edited_by_hand_is_read_as_a_number_or_is_the_usual_one(written, emblem):
    second, path = stored(default_name(2, "en"))
    path.write_text(f'{{"name": "{second.name}", "emblem": {written}}}')
    assert json.dumps(find_profile(second.id).emblem) == str(emblem)


def test_a_result_saved_by_notepad_still_counts():
    path = statistics_folder() / f"{finish('Ann')}.json"
    path.write_text(path.read_text(), encoding="utf-8-sig")
    assert played(profile_named("Ann")) == 1


def test_results_that_cannot_be_read_are_counted_and_picked_up_once_mended():
    finish("Ann")
    good = (statistics_folder() / "1.json").read_text()
    (statistics_folder() / "torn.json").write_text(good[:30])
    (statistics_folder() / "later.json").write_text(good.replace('"format":1', '"format":2'))
    assert (len(read_results()), count_unreadable_results()) == (1, 2)
    (statistics_folder() / "torn.json").write_text(good)
    assert (len(read_results()), count_unreadable_results()) == (2, 1)
