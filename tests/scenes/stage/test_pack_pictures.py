"""Packs' pictures look as they do in a browser, cost little, and reach nothing outside the pack."""

import base64
import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
import pytest
from PIL import ExifTags, Image, ImageFile

from game.engine.errors import BadValueError
from game.files.packs.loading import load_pack
from game.paths import ART
from game.reading import svg_process
from game.reading.pictures import picture_pixels, picture_size
from scenes.menu.title import TitleScene
from scenes.stage.draw import shapes

CASE = Path(__file__).parents[2] / "files" / "cases" / "art-drawn-wrong"
RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)


def drawn(path, size=(240, 200)):
    return Image.frombytes("RGBA", size, picture_pixels(path, size))


def near(colour, wanted):
    return all(abs(a - b) < 12 for a, b in zip(colour, wanted, strict=False))


def drawing(path, inside):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'<svg viewBox="0 0 240 200">{inside}</svg>', encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("name", "point", "colour"),
    [
        ("colours.svg", (140, 110), (204, 51, 51, 255)),
        ("colours.svg", (120, 160), (255, 215, 0, 255)),
        ("ink.svg", (120, 142), (198, 131, 65, 255)),
        ("inkclip.svg", (120, 70), RED),
        ("inkclip.svg", (10, 70), CLEAR),
        ("text.svg", (120, 160), (165, 42, 42, 255)),
    ],
)
def test_styles_gradients_clips_and_use_are_drawn(name, point, colour):
    assert near(drawn(CASE / name).getpixel(point), colour)


@pytest.mark.parametrize("font", ["", 'font-family="No Such Font"'])
def test_text_is_drawn_whatever_font_it_asks_for(tmp_path, font):
    path = drawing(tmp_path / "a.svg", f'<text y="99" font-size="60" {font}>船 &amp; Ł</text>')
    assert drawn(path).getbbox()[2] > 120


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize(("orientation", "corner"), [(1, (9, 9)), (3, (230, 190)), (6, (230, 9))])
def test_a_photo_stands_as_the_camera_was_held(tmp_path, suffix, orientation, corner):
    photo, exif = Image.new("RGB", (800, 600), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 200, 200))
    exif[ExifTags.Base.Orientation] = orientation
    photo.save(path := tmp_path / f"a{suffix}", exif=exif)
    assert shapes.aspect(path) == (3 / 4 if orientation == 6 else 4 / 3)
    assert near(drawn(path).getpixel(corner), RED)


@pytest.mark.parametrize(
    ("mode", "value", "options", "colour"),
    [
        ("I;16", 0x8000, {"format": "PNG"}, (128, 128, 128, 255)),
        ("CMYK", (0, 255, 255, 0), {"format": "JPEG"}, RED),
        ("P", 0, {"format": "PNG", "transparency": 0}, CLEAR),
        ("RGB", "red", {"format": "JPEG", "icc_profile": b"nonsense"}, RED),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, mode, value, options, colour):
    Image.new(mode, (600, 600), value).save(path := tmp_path / "a.png", **options)
    assert near(drawn(path).getpixel((9, 9)), colour)


def test_a_large_photo_is_listed_undecoded_then_decoded_once_and_small(tmp_path, monkeypatch):
    Image.new("RGB", (4288, 2848), "red").save(tmp_path / "a.jpg")
    Image.new("L", (4288, 2848)).save(tmp_path / "b.png")
    cards = "ships: [{id: M1, art: a.jpg}, {id: M2, art: b.png}]"
    (tmp_path / "pack.yaml").write_text(f"format: 1\ngame: seas\nname: Photos\n{cards}")
    decoded, prepare = [], ImageFile.ImageFile.load_prepare
    monkeypatch.setattr(
        ImageFile.ImageFile, "load_prepare", lambda it: (decoded.append(it.size), prepare(it))
    )
    assert load_pack(tmp_path).problems == []
    assert picture_size(tmp_path / "a.jpg") == (4288, 2848)
    assert decoded == []
    for size in (60, 40), (300, 200), (450, 300):
        assert near(drawn(tmp_path / "a.jpg", size).getpixel((9, 9)), RED)
    assert decoded == [(536, 356)]


def test_a_drawing_shows_pictures_inside_it_and_beside_it(tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "my ship.png")
    inside = base64.b64encode((tmp_path / "my ship.png").read_bytes()).decode()
    for name, link in ("a", "my%20ship.png"), ("bb", f"data:image/png;base64,{inside}"):
        path = drawing(
            tmp_path / f"{name}.svg", f'<image xlink:href="{link}" width="99" height="99"/>'
        )
        assert drawn(path).getpixel((50, 50)) == RED


@pytest.mark.parametrize(
    "inside",
    [
        '<image href="{outside}"/>',
        '<image xlink:href="../secret.png"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="%2e%2e/secret.png"/>',
        '<filter id="f"><feImage href="{outside}"/></filter>',
        '<image href="other.svg"/>',
        '<image href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_a_drawing_cannot_show_a_file_outside_its_pack(tmp_path, inside):
    Image.new("RGB", (4, 4), "red").save(outside := tmp_path / "secret.png")
    other = drawing(tmp_path / "pack" / "other.svg", f'<image href="{outside}"/>')
    nested = base64.b64encode(other.read_bytes()).decode()
    path = drawing(other.with_name("a.svg"), inside.format(outside=outside, nested=nested))
    with pytest.raises(BadValueError, match=r"links to|not a PNG or JPEG"):
        drawn(path)


def test_a_drawing_that_takes_too_long_is_given_up_and_the_next_is_drawn(tmp_path, monkeypatch):
    blur = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="200"/></filter>'
    heavy = drawing(tmp_path / "a.svg", blur + '<circle r="400" filter="url(#f)"/>' * 500)
    with monkeypatch.context() as patch, pytest.raises(BadValueError, match="too long"):
        patch.setattr(svg_process, "MOST_SECONDS", 0)
        drawn(heavy)
    assert drawn(drawing(tmp_path / "b.svg", '<circle r="99" fill="red"/>')).getpixel((9, 9)) == RED


def test_threads_get_their_own_pictures(drive, tmp_path):
    drive(TitleScene)
    paths = [drawing(tmp_path / f"{n}.svg", f'<circle r="99" fill="#{n}00"/>') for n in range(8)]
    with ThreadPoolExecutor(4) as threads:
        surfaces = list(threads.map(lambda path: shapes.from_file(path, (24, 20)), paths))
    assert [surface.get_at((1, 1)).r for surface in surfaces] == [17 * n for n in range(8)]


def test_built_in_art_is_still_drawn_by_sdl(drive):
    drive(TitleScene)
    path = ART / "seas" / "ships" / "W.svg"
    own = pygame.image.load_sized_svg(io.BytesIO(path.read_bytes()), (120, 100)).convert_alpha()
    assert shapes.from_file(path, (120, 100)).get_buffer().raw == own.get_buffer().raw


def test_the_title_screen_needs_none_of_the_file_libraries(tmp_path):
    script = (
        "import sys; from scenes.main import main\n"
        "sys.argv[1:] = ['--screenshot', sys.argv[1]]; main()\n"
        "print({'PIL', 'resvg_py', 'charset_normalizer', 'xdialog'} & set(sys.modules))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path / "title.png"], text=True
    )
    assert (tmp_path / "title.png").exists() and said.endswith("set()\n")
