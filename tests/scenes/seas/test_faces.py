import msgspec
import pytest
import yaml

from game.paths import ASSETS
from game.seas.rules.cards import SeasCards
from game.words.catalogue import load_catalogue
from scenes.seas.board import faces
from scenes.seas.board.faces import NAMED_FROM, WORDED_FROM, card_faces, traits
from scenes.stage.app.scene import Scene
from scenes.stage.layout import Box
from scenes.widgets.card import ASPECT, draw_card
from tests.scenes.seas.table_helpers import position


@pytest.fixture(scope="module")
def cards():
    return msgspec.convert(
        yaml.safe_load((ASSETS.parent / "cards/seas.yaml").read_bytes()), SeasCards
    )


class Spread(Scene):
    def __init__(self, app, faces, width):
        super().__init__(app)
        self.faces = list(faces)
        self.width = width

    def draw(self, ui):
        for face in self.faces:
            draw_card(ui, face, Box(0, 0, self.width, self.width / ASPECT))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("width", [64, NAMED_FROM + 2, WORDED_FROM + 2])
def test_no_card_has_text_cut_off_or_overlapping(drive, cards, language, width):
    faces = card_faces(cards).values()
    player = drive(lambda app: Spread(app, faces, width), language=language, text_size=200)
    assert player.faults() == []


@pytest.mark.parametrize(
    ("card", "figures"),
    [
        ("M2", ["1"]),
        ("M10", ["1", "×1"]),
        ("M11", ["1", "×2"]),
        ("P2", ["1–2", "0%"]),
        ("P7", ["1–2", "42%"]),
        ("P13", ["1–2", "100%"]),
        ("W", ["1–3", "×1"]),
    ],
)
def test_a_ship_shows_its_reach_fuel_and_rerolls(cards, card, figures):
    ship = next(ship for ship in cards.ships if ship.id == card)
    assert [trait.figure for trait in traits(ship, load_catalogue("en")) if trait.figure] == figures


def test_a_card_that_a_pack_changes_is_painted_afresh(drive, cards):
    changed = SeasCards((msgspec.structs.replace(cards.ships[0], reach=3),), {})
    player = drive(lambda app: Spread(app, [card_faces(cards)["M1"]], 200))
    before = player.pixels()
    player.scene.faces = [card_faces(changed)["M1"]]
    assert player.pixels() != before


@pytest.mark.parametrize(("cards", "named"), [(9, True), (10, False)])
def test_a_fan_shows_names_only_while_they_are_whole(drive, monkeypatch, cards, named):
    names = []
    monkeypatch.setattr(faces, "_name", lambda ui, ship, captain: names.append(ship.id))
    hand = [f"M{number}" for number in range(1, cards + 1)]
    player = drive(position(hands=[hand, [], []], yard=[["P1", "P2"], ["P3"]]))
    player.app.paint()
    assert set(names) == {"P3", *(hand if named else ())}
