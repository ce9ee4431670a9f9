import random
import stat
import zipfile
from pathlib import Path

import pytest

from game.files.packs import archive
from game.files.packs.installing import install_pack
from game.files.packs.loading import find_packs
from game.paths import EXAMPLE_PACKS, packs_folder
from game.reading.problems import FileError
from tests.files.packs.test_packs import SEAS, png

WITH_ART = SEAS + "ships: [{id: W, art: 图/战士.png}]"


class Unmarked(zipfile.ZipInfo):
    """As Windows and macOS write names: in an encoding that the zip does not state."""

    encoding = "gbk"

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode(self.encoding), self.flag_bits


@pytest.fixture
def zipped(tmp_path):
    def make(files, name="mine.zip", method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / name, "w", method) as file:
            for entry, content in files.items():
                file.writestr(entry, content)
        return tmp_path / name

    return make


def contents(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


@pytest.mark.parametrize(
    ("wrapping", "id"),
    [
        ("", "mine"),
        ("ghosts/", "ghosts"),
        ("v2/ghosts/", "ghosts"),
        ("./", "mine"),
        ("a\\", "a"),
        ("__a/", "_a"),
    ],
)
def test_a_pack_is_found_inside_any_wrapping(zipped, wrapping, id):
    files = {f"{wrapping}pack.yaml": WITH_ART, f"{wrapping}图/战士.png": png()}
    extras = {"__MACOSX/other/pack.yaml": "x", f"{wrapping}._pack.yaml": "x", ".DS_Store": "x"}
    installed = install_pack(zipped(files | extras))
    assert (installed.pack.id, installed.pack.problems, installed.replaced) == (id, [], None)
    assert contents(packs_folder()) == [f"{id}/pack.yaml", f"{id}/图/战士.png"]
    assert id in [pack.id for pack in find_packs()]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_chinese_file_names_survive(zipped, monkeypatch, encoding):
    monkeypatch.setattr(Unmarked, "encoding", encoding)
    files = {Unmarked("战士/pack.yaml"): WITH_ART, Unmarked("战士/图/战士.png"): png()}
    pack = install_pack(zipped(files)).pack
    assert (pack.id, pack.problems) == ("战士", [])


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"../../escaped.txt": "x"}, "outside"),
        ({"..\\..\\escaped.txt": "x"}, "outside"),
        ({"/escaped.txt": "x"}, "outside"),
        ({link("art"): ".."}, "is a link"),
        ({"C:/escaped.txt": "x"}, "cannot be used"),
        ({"art/NUL.png": "x"}, "cannot be used"),
        ({"a" * 300: "x"}, "cannot be used"),
        ({"PACK.yaml": SEAS}, "twice"),
        ({"art": "x", "art/a.png": "x"}, "twice"),
        ({f"{n}.txt": "" for n in range(2000)}, "2000 entries"),
        ({"zeros.png": bytes(2**21)}, "limit of 1 MB"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_zip_that_breaks_a_limit_leaves_nothing(zipped, tmp_path, monkeypatch, files, words):
    monkeypatch.setattr(archive, "MOST_MEGABYTES", 1)
    with pytest.raises(FileError, match=words):
        install_pack(zipped({"pack.yaml": SEAS} | files))
    assert contents(tmp_path) == ["mine.zip"]
    assert list(packs_folder().iterdir()) == []


def test_a_zip_must_hold_one_plainly_compressed_pack(zipped):
    for words, path in {
        "no pack.yaml": zipped({"readme.txt": "x"}, "a.zip"),
        "more than one": zipped({"a/pack.yaml": SEAS, "b/pack.yaml": SEAS}, "b.zip"),
        "unusual compression": zipped({"pack.yaml": SEAS}, "c.zip", zipfile.ZIP_BZIP2),
        "no such file": Path("gone.zip"),
    }.items():
        with pytest.raises(FileError, match=words):
            install_pack(path)


def test_a_mangled_zip_is_installed_or_refused_with_a_cause(zipped):
    path = zipped({"pack.yaml": WITH_ART, "图/战士.png": png()})
    whole, chance, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(150):
        at = chance.randrange(len(whole))
        path.write_bytes(whole[:at] + chance.randbytes(2) + whole[at + 2 :])
        try:
            install_pack(path)
        except FileError:
            refused += 1
    assert 0 < refused < 150


def test_a_replaced_pack_is_kept_and_unlisted(zipped):
    kept = [install_pack(zipped({"pack.yaml": f"{SEAS}text: v{n}"})).replaced for n in range(3)]
    assert [(folder / "pack.yaml").read_text()[-2:] for folder in kept[1:]] == ["v0", "v1"]
    own = [pack for pack in find_packs() if pack.folder.parent != EXAMPLE_PACKS]
    assert [pack.text for pack in own] == [{"en": "v2"}]


def test_a_broken_pack_is_installed_but_replaces_nothing(zipped):
    assert install_pack(zipped({"pack.yaml": WITH_ART}, "new.zip")).pack.problems
    install_pack(zipped({"pack.yaml": SEAS}))
    with pytest.raises(FileError, match="no picture"):
        install_pack(zipped({"pack.yaml": WITH_ART}))
    assert (packs_folder() / "mine" / "pack.yaml").read_text() == SEAS


def test_the_old_pack_comes_back_if_the_new_one_cannot_take_its_place(zipped, monkeypatch):
    install_pack(zipped({"pack.yaml": SEAS}))
    rename = Path.rename

    def refusing(path, target):
        if path.parent.name.startswith("."):
            raise PermissionError
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refusing)
    with pytest.raises(PermissionError):
        install_pack(zipped({"pack.yaml": f"{SEAS}text: new"}))
    assert contents(packs_folder()) == ["mine/pack.yaml"]
    assert (packs_folder() / "mine" / "pack.yaml").read_text() == SEAS


def test_a_picture_that_was_cut_short_is_found_on_installing(zipped):
    installed = install_pack(zipped({"pack.yaml": WITH_ART, "图/战士.png": png()[:-24]}))
    assert [problem.kind for problem in installed.pack.problems] == ["art"]
