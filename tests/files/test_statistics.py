from game.files.statistics import Result, Standing, records


def games_played(names, language="en"):
    results = [Result(1, "seas", (Standing(name, None, None, True),)) for name in names]
    return {name: by["seas"].total.played for name, by in records(results, language).items()}


def test_case_and_width_do_not_split_a_record():
    assert games_played(["robin", "Robin", "Ｒｏｂｉｎ", "Robin", "Robyn"]) == {
        "Robin": 4,
        "Robyn": 1,
    }


def test_a_default_name_is_one_person_in_every_language():
    names = ["Alex", "阿海", "alex", "豆豆"]
    assert games_played(names) == {"Alex": 3, "Sam": 1}
    assert games_played(names, "zh") == {"阿海": 3, "豆豆": 1}
