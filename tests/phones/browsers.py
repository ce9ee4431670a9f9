"""Real browsers at phone size, on an origin that is not secure, and the app for them to join."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SIZE = {"width": 360, "height": 640}
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND",
]
LANGUAGES = {"en": "en-GB", "zh": "zh-CN"}

# One tap, chosen by two random numbers, with a lean towards finishing whatever has been begun.
CHOOSE = """([lean, luck]) => {
  if (document.body.dataset.state !== "ask") return null;
  const all = [...document.querySelectorAll("button[data-option]")];
  const moves = all.filter((button) => !["gift", "deal"].includes(button.dataset.option));
  const primary = moves.filter((button) => button.classList.contains("primary"));
  const pool = primary.length && lean < 0.7 ? primary : lean < 0.96 ? moves : all;
  return pool[Math.floor(luck * pool.length)]?.dataset.option ?? null;
}"""


def program(*names):
    """Skips the test without it, unless SALTDECK_BROWSERS=required, as in CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    reason = f"{names[0]} is not on PATH; docs/phones.md says what the browser tests need"
    if os.environ.get("SALTDECK_BROWSERS") == "required":
        pytest.fail(reason)
    pytest.skip(reason)


@contextmanager
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@contextmanager
def saltdeck(home, game, port=0, language="en"):
    """The real command, on a scenario or a save. Yields the address that it prints."""
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"speed": "instant", "muted": True}))
    if not isinstance(game, Path):
        (home / "scenario.yaml").write_text(json.dumps(game))
        game = home / "scenario.yaml"
    command = [sys.executable, "-m", "scenes.main", str(game), "--lang", language]
    environment = os.environ | {"SALTDECK_HOME": str(home), "SDL_VIDEODRIVER": "dummy"}
    with subprocess.Popen(
        [*command, "--size", "1024x600", "--phones", f"127.0.0.1:{port}"],
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
    ) as app:
        try:
            yield json.loads(app.stdout.readline())["join"]
            assert app.poll() is None
            assert not list(home.glob("logs/error-*"))
        finally:
            app.kill()


class Phone:
    def __init__(self, browser, url, language="en", scale=1):
        self.context = browser.new_context(
            viewport=SIZE,
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=LANGUAGES[language],
        )
        self.url = url.replace("127.0.0.1", "table.test")
        self.errors, self.fetched = [], set()
        self.page = self.open_tab()

    def open_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.fetched.add(request.url.partition("?")[0]))
        page.goto(self.url)
        return page

    @property
    def state(self):
        return self.page.evaluate("document.body.dataset.state")

    @property
    def text(self):
        return self.page.inner_text("body")

    def sit(self, seat, name=""):
        self.page.fill("#name", name)
        self.page.click(f'[data-seat="{seat}"]')
        self.page.wait_for_selector('body:not([data-state="join"])', state="attached")
        return self

    def until(self, state):
        self.page.wait_for_selector(f'body[data-state="{state}"]', state="attached")

    def press(self, option):
        """And wait for the table's answer, which always changes the page."""
        button = self.page.wait_for_selector(f'[data-option="{option}"]')
        before = self.page.inner_html("#app")
        button.click()
        self.page.wait_for_function("(was) => app.innerHTML !== was", arg=before)

    def tap_something(self, rng):
        """False if it owes no answer."""
        option = self.page.evaluate(CHOOSE, [rng.random(), rng.random()])
        spot = option and self.page.evaluate(_SPOT, option)
        if spot:
            self.page.mouse.click(*spot)
        return bool(option)


_SPOT = """(option) => {
  const button = document.querySelector(`[data-option="${option}"]`);
  button?.scrollIntoView({ block: "nearest" });
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
