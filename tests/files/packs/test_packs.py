import re
import shutil
import struct
import zlib
from pathlib import Path

import pytest

from game.cli.main import main
from game.files.games import built_in_cards
from game.files.packs.loading import find_packs, load_pack
from game.files.packs.slow_checks import fully_checked
from game.files.saves.loading import load_save
from game.paths import ART, EXAMPLE_PACKS, packs_folder
from game.words.catalogue import load_catalogue
from game.words.phrases import translated
from tests.bot_helpers import play_out
from tests.files.playing import begin, play, records, reseal, saved

SEAS = "format: 1\ngame: seas\nname: Test\n"
BOAT = SEAS.replace("seas", "boat")
CASES = Path(__file__).parents[1] / "cases"
FLEET = EXAMPLE_PACKS / "treasure-fleet"


def png(width=2, height=2):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(bytes(6))) + chunk(b"IEND", b"")
    )


def write_pack(text, files=None):
    folder = packs_folder() / "mine"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {"pack.yaml": text, **(files or {})}.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def ship(cards, name):
    return next(ship for ship in cards.ships if ship.id == name)


def test_a_pack_changes_adds_and_removes_ships():
    cards = load_pack(FLEET).cards
    ids = [ship.id for ship in cards.ships]
    assert ids[:14] == [f"M{number}" for number in range(2, 16)]
    assert ids[-2:] == ["W", "W2"]
    assert (ship(cards, "W").name["en"], ship(cards, "W").reach) == ("Flagship", 3)
    assert ship(cards, "M15").captain.id == "cM15"
    assert ART / ship(cards, "M15").art == FLEET / "art" / "M15.svg"
    assert cards.presets["convoy"].options["hands"] == "hidden"


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_bots_play_each_example_to_the_end(game):
    [pack] = find_packs(game)
    match = begin(game, preset=list(pack.cards.presets)[-1], cards=pack.cards)
    play_out(match, ["normal", "easy", "normal", "easy", "easy"][: match.rules.players])
    assert match.winners
    assert load_save(saved(match).path).match.rules.cards == pack.cards


def test_a_pack_may_be_split_over_files_and_a_card_named_no_stays_no():
    more = "ships:\n- {id: m3, name: No, art: Boat.PNG, reach: '2'}\n- {id: W, name: 007}"
    cards = load_pack(write_pack(SEAS, {"ships.yml": more, "boat.png": png()})).cards
    assert (ship(cards, "M3").name, ship(cards, "M3").reach) == ({"en": "No"}, 2)
    assert ship(cards, "W").name == {"en": "007"}
    assert (ART / ship(cards, "M3").art).read_bytes() == png()


def test_the_built_in_cards_can_be_copied_as_a_pack():
    for game, head in ("seas", SEAS), ("boat", BOAT):
        whole = (EXAMPLE_PACKS.parent / f"{game}.yaml").read_bytes()
        assert load_pack(write_pack(head, {"cards.yaml": whole})).cards == built_in_cards(game)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("gbk"),
        lambda text: text.replace("\n", "  \r\n\r\n"),
        lambda text: f"```yaml\n{text}```\n".replace(": ", ":\xa0"),
        lambda text: f"---\n{text}\n---\n",
        lambda text: text.replace("id: W\n", 'ID: " w "\n').replace("merchant\n", "Merchant\n"),
        lambda text: text.replace(": 1\n", ': "1"\n').replace(": 80", ": '80'"),
    ],
)
def test_a_pack_is_the_same_however_it_was_saved(resave):
    folder = shutil.copytree(FLEET, packs_folder() / "mine")
    expected = load_pack(folder).cards
    pack = load_pack(write_pack(resave((FLEET / "pack.yaml").read_text("utf-8"))))
    assert (pack.problems, pack.cards) == ([], expected)


NO_PIRATES = "".join(f"- {{id: P{number}, remove: true}}\n" for number in range(1, 12))
BOMB = "a: &a [x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{f'*{old}, ' * 9}]\n" for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


@pytest.mark.parametrize(
    ("text", "line", "kind", "words"),
    [
        ("game: seas\nname: x", 1, "missing_key", "format"),
        ("format: 2\nfleet: []", 1, "newer", "newer Saltdeck"),
        (SEAS + "shps: []", 4, "unknown_key", "did you mean 'ships'"),
        (SEAS + "ships:\n- id: M3\n  raech: 2", 6, "unknown_key", "did you mean 'reach'"),
        (SEAS + "ships:\n- id: M3\n  reach: 2\n  Reach: 3", 7, "duplicate", "twice"),
        (SEAS + "ships:\n- id: M3\n- id: m3", 6, "duplicate", "twice"),
        (SEAS + "ships:\n- id: M3\n\treach: 2", 6, "syntax", "tab"),
        (SEAS + "ships:\n- id: M3\n  reach：2\n  number: 3", 6, "syntax", "full-width colon"),
        (SEAS + "ships:\n- id: M3\n  name:\n    en：A\n    zh：乙", 6, "syntax", "full-width"),
        (SEAS + "ships:\n- id: M3\n  reach: 7", 6, "value", "at most 6"),
        (SEAS + "ships:\n- id: M33\n  reach: 2", 5, "value", "there is no card M33"),
        (SEAS + "ships:\n- id: M3\n  name:", 6, "text", "missing"),
        (SEAS + "ships:\n- id: M3\n  name: {cn: 船}", 6, "unknown_key", "en, zh"),
        (SEAS + "ships:\n- id: M3\n  art: gone.png", 6, "art", "no picture gone.png"),
        (SEAS + "ships:\n- id: M3\n  art: ../other/a.png", 6, "outside", "outside"),
        (SEAS + "ships:\n- id: M3\n  art: C:\\a.png", 6, "outside", "outside"),
        (SEAS + "ships:\n- id: M3\n  captain: {id: cm4}", 5, "duplicate", "used twice"),
        (SEAS + "ships:\n" + NO_PIRATES, 4, "deck", "quick cannot be dealt"),
        (SEAS + "presets:\n  book:\n    options: {target: 9}", 5, "deck", "the target must"),
        (SEAS + "presets:\n  book:\n    options:\n      targte: 9", 7, "unknown_key", "'target'"),
        (SEAS + "presets:\n  new: {options: {target: 90}}", 5, "text", "name"),
        (SEAS + "ships: !!python/object/apply:int [1]", 4, "syntax", "tags"),
        (SEAS + "ships:\n" + "- id: M1\n" * 101, 4, "too_large", "100"),
        (SEAS + BOMB, 9, "too_large", "aliases"),
        (SEAS + "ships: " + "[" * 100_000, 4, "too_large", "nested"),
        (SEAS + "#" * 5 * 2**20, None, "too_large", "5 MB"),
        ((SEAS + "text: Café x").encode("latin-1"), None, "encoding", "UTF-8"),
        (BOAT + "cards:\n- {id: bible, count: 0}", 4, "deck", "8 items"),
        (BOAT + "cards:\n- {id: thief, count: 2}", 5, "value", "only items"),
        (BOAT + "cards:\n- {id: pistl, count: 2}", 5, "value", "did you mean 'pistol'"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_problem_has_its_file_line_and_cause(text, line, kind, words):
    pack = load_pack(write_pack(text))
    [problem] = pack.problems
    assert (problem.file, problem.line, problem.kind) == (
        str(pack.folder / "pack.yaml"),
        line,
        kind,
    )
    assert words in problem.cause
    assert pack.cards is None
    # Keys, ids and file names stay as written, but no two English words stand together.
    chinese = translated(problem.cause, load_catalogue("zh"))
    assert not re.search("[a-z]{3} [a-z]{2}", chinese) and not chinese.isascii()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.png", png()[:-24], "cut short"),
        ("a.png", png().replace(b"IDATx", b"IDATy"), "damaged"),
        ("a.png", png(50_000, 50_000), "megapixels"),
        ("a.jpg", b"GIF89a", "not a PNG or JPEG"),
        ("a.png", png(90, 2), "too narrow"),
        ("a.gif", b"GIF89a", ".svg, .png or .jpg"),
        ("a.svg", b"<svg", "not valid XML"),
        ("a.svg", b'<svg width="9" height="9"><image href="b.png"/></svg>', "links to b.png"),
        ("a.svg", b'<!DOCTYPE s [<!ENTITY e "x">]><svg width="9" height="9"/>', "entities"),
    ],
    ids=lambda value: ascii(value)[-20:],
)
def test_art_that_cannot_be_drawn_is_reported(name, content, words):
    folder = write_pack(f"{SEAS}ships: [{{id: W, art: {name}}}]", {name: content})
    pack = fully_checked(load_pack(folder))
    [problem] = pack.problems
    assert problem.kind == "art"
    assert words in problem.cause


def test_links_out_of_the_folder_are_not_followed(tmp_path):
    folder = write_pack(SEAS + "ships: [{id: W, art: art/a.png}]")
    (tmp_path / "a.png").write_bytes(png())
    (tmp_path / "private.yaml").write_text("password: swordfish")
    try:
        (folder / "art").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this account cannot make links")
    (folder / "more.yaml").symlink_to(tmp_path / "private.yaml")
    problems = load_pack(folder).problems
    assert [problem.kind for problem in problems] == ["outside", "outside"]


def test_check_lists_every_problem(capsys):
    new = "- {id: M14, kind: merchant, number: 14, reach: 1}"
    folder = write_pack(f"{SEAS}ships:\n{new}\n- {{id: W, reach: far}}")
    assert main(["check", str(folder)]) == 1
    lines = capsys.readouterr().out.splitlines()
    places = [line.removeprefix(str(folder / "pack.yaml"))[:3] for line in lines]
    assert places == [":5:", ":5:", ":5:", ":6:"]
    assert main(["check"]) == main(["check", str(FLEET), "--list"]) == 0


def test_a_save_outlives_its_pack():
    folder = shutil.copytree(FLEET, packs_folder() / "mine")
    match = play(begin(preset="convoy", cards=load_pack(folder).cards), 9)
    path = saved(match).path
    assert b"pack:mine/art/M15.svg" in path.read_bytes()
    assert ship(load_save(path).match.rules.cards, "M15").art == str(folder / "art" / "M15.svg")
    shutil.rmtree(folder)
    loaded = load_save(path).match
    dragon = ship(loaded.rules.cards, "M15")
    assert (dragon.name["en"], dragon.art) == ("Golden Dragon", "seas/ships/M13.svg")
    assert play(loaded).entries == play(match).entries


def test_a_save_cannot_point_at_a_picture_elsewhere(tmp_path):
    (tmp_path / "a.png").write_bytes(png())
    path = saved(begin()).path
    lines = records(path)
    packs_folder().mkdir()
    for art in str(tmp_path / "a.png"), "pack:../../a.png", "pack:/../../a.png":
        lines[0]["cards"]["ships"][0]["art"] = art
        reseal(path, lines)
        assert load_save(path).match.rules.cards == built_in_cards("seas")


def test_the_guides_example_is_a_working_pack():
    guide = (EXAMPLE_PACKS.parents[1] / "docs" / "card-packs.md").read_text(encoding="utf-8")
    pack = load_pack(write_pack(guide.split("```")[1].removeprefix("yaml")))
    assert pack.problems == []
    assert (ship(pack.cards, "P13").reach, pack.cards.ships[-1].id) == (3, "W2")


def test_a_short_gbk_name_is_read_and_its_author_told(capsys):
    assert load_pack(CASES / "gbk-name").name == {"en": "战士"}
    assert main(["check", str(CASES / "gbk-name")]) == 0
    warning, verdict = capsys.readouterr().out.splitlines()
    assert "read as GBK" in warning and "save the file as UTF-8" in warning
    assert verdict.startswith("战士: playable, with 1 warning;")


@pytest.mark.parametrize("encoding", ["big5", "latin-1", "cp1251", "euc-kr", "shift-jis"])
@pytest.mark.parametrize("padding", ["", " "])
def test_text_in_another_encoding_never_passes_in_silence(capsys, encoding, padding):
    text = "Cafés 北海艦隊 Флот 거북선".encode(encoding, "ignore")
    main(["check", str(write_pack(f"{SEAS}text: {padding}".encode() + text))])
    said = capsys.readouterr().out
    assert "as UTF-8" in said and "no problems" not in said


def test_the_big5_pack_is_told_to_be_saved_as_utf8():
    [problem] = load_pack(CASES / "big5-name").problems
    assert "save the file as UTF-8" in problem.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_unicode_needs_no_warning(encoding):
    pack = fully_checked(load_pack(write_pack(f"{SEAS}text: 战士".encode(encoding))))
    assert (pack.text, pack.warnings) == ({"en": "战士"}, [])


def test_only_names_that_no_font_can_draw_are_warned_of():
    pack = fully_checked(load_pack(CASES / "names-without-glyphs"))
    [warning] = pack.warnings
    assert (warning.line, warning.kind) == (8, "glyphs")
    assert "U+AC70" in warning.cause
    assert pack.cards is not None


def test_a_long_id_is_accepted_and_saved():
    cards = load_pack(CASES / "long-id").cards
    loaded = load_save(saved(begin(cards=cards)).path).match.rules.cards
    assert ship(loaded, "Queen_Annes_Revenge_1718").captain.id == "cQueen_Annes_Revenge_1718"


@pytest.mark.parametrize("id", ["Q" * 61, "Queen Anne", "1718", "黑珍珠"])
def test_an_unfit_id_is_explained_where_it_was_written(id):
    text = (CASES / "long-id" / "pack.yaml").read_text("utf-8")
    [problem] = load_pack(
        write_pack(text.replace("id: Queen_Annes_Revenge_1718", f"id: '{id}'"))
    ).problems
    assert problem.cause.startswith("ships, entry 1, id: an id is up to 60 English letters")
