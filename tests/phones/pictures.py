"""The README's four phones, from the real page in Chromium: `python -m tests.phones.pictures`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from scenes.boat.showcase import SCENARIOS as BOAT
from scenes.seas.showcase import SCENARIOS as SEAS
from tests.phones.browsers import LANGUAGES, ROOT, Phone, chromium, saltdeck
from tests.phones.wire import Wire

SCREEN = 405, 720
CASE, GAP = 10, 12
SETTLE_MS = 1500


def screens(browser, language, home):
    def shot():
        phone.page.wait_for_timeout(SETTLE_MS)
        return Image.open(BytesIO(phone.page.screenshot())).resize(SCREEN, Image.Resampling.LANCZOS)

    def seat_others(*seats):
        for seat in seats:
            Wire(url).join().send(do="sit", seat=seat)

    with saltdeck(home / "boat", BOAT["night"], language=language) as url:
        seat_others(2, 3)
        phone = Phone(browser, url, language, scale=2)
        yield shot()
        seat_others(4, 5)
        phone.sit(1).until("ask")
        yield shot()
        box = phone.page.locator("[data-hold=cards]").bounding_box()
        finger = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
        phone.context.new_cdp_session(phone.page).send("Input.dispatchTouchEvent", finger)
        yield shot()
    with saltdeck(home / "seas", SEAS["voyage"], language=language) as url:
        seat_others(2, 3, 4)
        phone = Phone(browser, url, language, scale=2)
        phone.sit(1).until("ask")
        yield shot()


def in_a_row(pictures):
    width, height = (side + 2 * CASE for side in SCREEN)
    row = Image.new("RGB", (len(pictures) * (width + GAP) + GAP, height + 2 * GAP), "#1d3a57")
    glass = Image.new("L", SCREEN)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *SCREEN), 14, "white")
    for index, picture in enumerate(pictures):
        left = GAP + index * (width + GAP)
        ImageDraw.Draw(row).rounded_rectangle((left, GAP, left + width, GAP + height), 24, "black")
        row.paste(picture, (left + CASE, GAP + CASE), glass)
    return row


if __name__ == "__main__":
    with chromium() as browser:
        for language in LANGUAGES:
            with TemporaryDirectory() as home:
                row = in_a_row(list(screens(browser, language, Path(home))))
            row.save(ROOT / "docs" / "pictures" / f"phones.{language}.jpg", quality=86)
