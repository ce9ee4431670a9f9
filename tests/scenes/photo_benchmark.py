"""Frames and memory with a pack of 26 twelve-megapixel photos, on Linux:

python -m tests.scenes.photo_benchmark [WIDTH HEIGHT]
"""

import json
import multiprocessing
import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.games import make_rules
from game.files.packs.loading import load_pack
from game.files.players import Player
from game.paths import packs_folder
from game.table.starting import new_table
from scenes.checks.autoplayer import play_on
from scenes.checks.bench import browse, measure
from scenes.stage.input.actions import Action
from tests.scenes.benchmark import megabytes

SHIPS = [f"{kind}{number}" for kind in "MP" for number in range(1, 14)]
PHOTO = (4288, 2848)


def write_pack(folder):
    from PIL import Image

    for index, ship in enumerate(SHIPS):
        grain = Image.effect_noise(PHOTO, 12)
        shades = Image.linear_gradient("L").rotate(index * 14).resize(PHOTO)
        Image.merge("RGB", (shades, grain, grain)).save(folder / f"{ship}.jpg", quality=90)
    ships = [{"id": ship, "art": f"{ship}.jpg"} for ship in SHIPS]
    header = {"format": 1, "game": "seas", "name": "Photos", "ships": ships}
    (folder / "pack.yaml").write_text(json.dumps(header))


def install(photos, driver):
    shutil.copytree(photos, packs_folder() / "photos")
    driver.app.navigator.to_title()


def choose_the_pack(driver):
    for control in "title.packs", "back", "title.new", "game.seas", "setup.pack.more":
        driver.press(control)
        driver.rest()
        browse(driver, rounds=1)


def deal(driver):
    app = driver.app
    app.forget_pictures()
    rules = make_rules("seas", 2, "quick", {}, load_pack(packs_folder() / "photos").cards)
    players = [Player("Ann"), Player("Bo", "easy")]
    app.navigator.sit_down(new_table(rules, players, app.thinker, seed=1))


def play(driver):
    driver.settle()
    browse(driver, "hand.", rounds=1)
    for card in driver.enabled("hand.")[:4]:
        driver.point(card)
        driver.act(Action.ENLARGE)
        driver.rest()
        driver.act(Action.BACK)
    for _ in range(12):
        play_on(driver)


if __name__ == "__main__":
    size = tuple(map(int, sys.argv[1:])) or (1920, 1080)
    with TemporaryDirectory() as folder:
        # In another process, whose memory does not count.
        writer = multiprocessing.Process(target=write_pack, args=(Path(folder),))
        writer.start()
        writer.join()
        scenes = {"menus": (partial(install, folder), choose_the_pack), "seas": (deal, play)}
        print(json.dumps(measure(scenes, size, "en") | {"peak_mb": megabytes(field="VmHWM")}))
