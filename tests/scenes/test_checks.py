import pytest

from scenes.checks.gallery import frames
from scenes.checks.screens import SCREENS
from scenes.main import main


@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [
        ((1024, 600), "en", 100),
        ((1280, 720), "en", 200),
        ((1024, 600), "zh", 200),
        ((1280, 960), "zh", 100),
        ((1680, 720), "en", 150),
    ],
)
def test_no_screen_has_text_cut_off_or_overlapping_or_a_control_off_it(size, language, text_size):
    faults = {
        name: ui.audit.faults(ui.rect, ui.controls.values())
        for name, ui in frames(size, language, text_size)
    }
    assert faults == {screen.name: [] for screen in SCREENS}


def test_the_self_test_passes_and_leaves_the_players_folder_alone(home):
    assert main(["--self-test"]) == 0
    assert not home.exists()
