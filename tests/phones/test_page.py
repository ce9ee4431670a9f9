"""The page in real browsers, against the real command. Nothing is ever sent to the window."""

import os
import random
import re
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from game.files.saves.loading import load_save
from game.phones.kit import page_words
from game.phones.server import PAGE
from game.words.catalogue import read_entries
from scenes.boat.showcase import SCENARIOS as BOAT
from tests.phones.browsers import CHOOSE, Phone, chromium, program, saltdeck
from tests.phones.helpers import SEA, serving, table_for
from tests.phones.wire import Wire, some_option

PATIENCE_S = 240
"""Only so that a game that hangs is reported."""

# What a thumb could not reach or an eye could not read.
FAULTS = """() => [...document.querySelectorAll("[data-option], .tabs button, .question h1")]
  .filter((element) => {
    const box = element.getBoundingClientRect();
    const small = element.tagName === "BUTTON" && Math.min(box.width, box.height) < 34;
    return box.left < 0 || box.right > innerWidth + 1 || small;
  })
  .map((element) => element.outerHTML)"""


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


def saved(home):
    (path,) = home.glob("saves/*.saltdeck")
    return path


def moves(home):
    return [f"{entry.seat} {entry.move}" for entry in load_save(saved(home)).match.entries[1:]]


def fill_with_wires(url, *seats):
    wires = [Wire(url).join() for _ in seats]
    for seat, wire in zip(seats, wires, strict=True):
        wire.send(do="sit", seat=seat)
    return wires


def play_to_the_end(phones):
    rng, deadline = random.Random(14), time.monotonic() + PATIENCE_S
    while any(phone.state != "over" for phone in phones):
        assert time.monotonic() < deadline, [phone.text for phone in phones]
        for phone in phones:
            if phone.tap_something(rng):
                assert phone.page.evaluate(FAULTS) == []
    assert [phone.errors for phone in phones] == [[]] * len(phones)
    fetched = [{url for url in phone.fetched if url.startswith("http")} for phone in phones]
    assert all(urls == fetched[0] for urls in fetched)
    assert {urlsplit(url).hostname for url in fetched[0]} == {"table.test"}


def test_five_phones_play_the_boat(browser, home):
    with saltdeck(home, {"game": "boat", "seed": 4, "options": {"island_days": 1}}) as url:
        languages = enumerate(["en", "zh", "en", "zh", "en"], 1)
        phones = [Phone(browser, url, language).sit(seat) for seat, language in languages]
        phones[0].page.wait_for_function("document.body.dataset.state === 'ask'")
        assert phones[0].page.evaluate("isSecureContext") is False
        play_to_the_end(phones)
        assert re.search("wins?!", phones[0].text) and "获胜！" in phones[1].text
    assert load_save(saved(home)).match.winners


def test_three_phones_play_a_sea_with_hidden_hands(browser, home):
    with saltdeck(home, SEA | {"options": {"hands": "hidden", "round_limit": 8}}) as url:
        phones = [Phone(browser, url, "zh" if seat == 2 else "en").sit(seat) for seat in (1, 2, 3)]
        play_to_the_end(phones)
    assert load_save(saved(home)).match.winners and len(moves(home)) >= 24


def test_secrets_show_only_under_a_finger_and_names_stay_text(browser, home):
    with saltdeck(home, BOAT["night"]) as url:
        phone = Phone(browser, url).sit(1, "<img src=x>{0}")
        fill_with_wires(url, 2, 3, 4, 5)
        phone.until("ask")
        page, touch = phone.page, phone.context.new_cdp_session(phone.page)
        assert "<img src=x>{0}, will you" in phone.text and not page.query_selector("[src=x]")
        fetched = set(phone.fetched)
        for tab, secret, ending in ("cards", "Lone Wolf", "End"), ("goal", "pregnant", "Cancel"):
            box = page.locator(f"[data-hold={tab}]").bounding_box()
            finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
            assert secret not in page.content()
            touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
            page.wait_for_selector(f".held >> text={secret}")
            assert page.eval_on_selector(".pages", "(p) => p.scrollHeight <= p.clientHeight")
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{ending}", "touchPoints": []})
            page.wait_for_selector(".held", state="detached")
            assert secret not in page.content()
        assert {url for url in phone.fetched - fetched if not url.startswith("blob:")} == set()


def test_the_notebook_shows_what_is_known_only_under_a_finger(browser, home):
    with saltdeck(home, BOAT["talk"]) as url:
        phone = Phone(browser, url).sit(1)
        fill_with_wires(url, 2, 3, 4, 5)
        page, touch = phone.page, phone.context.new_cdp_session(phone.page)
        page.click("[data-sheet=notebook]")
        page.click("[data-note=odds]")
        page.wait_for_selector(".picked[data-note=odds]")
        assert not page.query_selector(".tag")
        box = page.locator(".sheet [data-hold]").bounding_box()
        finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        page.wait_for_selector(".held .tag >> text=Thief")
        assert page.eval_on_selector(".pages", "(p) => p.scrollHeight <= p.clientHeight")
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_selector("[data-note=odds]")
        assert not page.query_selector(".tag")


def test_a_phone_loses_nothing_and_moves_once_whatever_befalls_it(browser, home):
    def pleas():
        return moves(home).count("1 say plead")

    def log_length(snapshot):
        return len(snapshot["play"]["sheets"]["log"]["sections"][0]["lines"])

    with saltdeck(home, BOAT["talk"]) as url:
        phone = Phone(browser, url).sit(1)
        others = fill_with_wires(url, 2, 3, 4, 5)

        phone.press("talk.more")
        phone.press("say.trust")
        phone.page.reload()
        phone.page.wait_for_selector("text=whom do you say you trust")
        second = phone.open_tab()
        second.click('[data-option="say.back"]')
        phone.page.wait_for_selector('[data-option="say.plead"]')
        second.close()

        others[0].send(do="open", sheet="log")
        said = log_length(others[0].look())
        phone.page.dblclick('[data-option="say.plead"]', delay=60)
        others[0].until(lambda snapshot: log_length(snapshot) > said)
        phone.page.reload()
        phone.press("talk.more")
        phone.press("say.am")
        phone.press("say.back")
        assert pleas() == 1

        phone.context.set_offline(True)
        phone.page.click('[data-option="say.plead"]')
        phone.page.wait_for_selector(".offline")
        phone.page.click('[data-option="say.plead"]')
        phone.context.set_offline(False)
        others[0].until(lambda snapshot: log_length(snapshot) > said + 1)
        phone.page.wait_for_selector(".offline", state="detached")

        sleep = phone.context.new_cdp_session(phone.page)
        sleep.send("Page.setWebLifecycleState", {"state": "frozen"})
        for option in "talk.butt_in", "say.am", "word.wolf":
            question = others[1].look()["play"]["question"]
            assert others[1].send(do="press", option=option, question=question) == 200
        sleep.send("Page.setWebLifecycleState", {"state": "active"})
        phone.page.wait_for_selector(".recent >> text=Lone Wolf")
        assert pleas() == 2

    phone.page.wait_for_selector(".offline")
    with saltdeck(home, saved(home)) as again:
        assert again == url
        phone.page.wait_for_selector(".offline", state="detached")
        phone.press("talk.end")
        others[0].until(lambda snapshot: snapshot["state"] == "ask")
    assert moves(home)[-1] == "1 pass" and phone.errors == []


def test_a_tap_answers_only_the_question_that_the_finger_came_down_on(browser, home):
    with saltdeck(home, BOAT["talk"]) as url:
        phone = Phone(browser, url).sit(1)
        fill_with_wires(url, 2, 3, 4, 5)
        page, twin = phone.page, Wire(url)
        twin.token = page.evaluate("Object.values(localStorage).find((v) => v.length === 32)")
        page.hover('[data-option="talk.more"]')
        page.mouse.down()
        before = page.inner_text(".recent")
        for option in "talk.more", "say.plead":
            twin.send(do="press", option=option, question=twin.look()["play"]["question"])
        heard = "(was) => document.querySelector('.recent').innerText !== was"
        page.wait_for_function(heard, arg=before)
        page.hover('[data-option="talk.more"]')
        page.mouse.up()
        page.wait_for_selector("text=came too late")
        assert moves(home).count("1 say plead") == 1


def test_quick_taps_all_count_while_they_make_one_move(browser, home):
    with saltdeck(home, SEA) as url:
        phone = Phone(browser, url).sit(1)
        fill_with_wires(url, 2, 3)
        phone.press("gift")
        phone.page.evaluate(
            "(ids) => ids.forEach((id) => document.querySelector(`[data-option='${id}']`).click())",
            ["amount.more", "amount.more", "give"],
        )
        phone.page.wait_for_selector(".amount", state="detached")
        assert moves(home)[-1] == "1 gift 2 3"


@pytest.mark.parametrize("status", [204, 429])
def test_a_phone_keeps_its_seat_when_the_table_is_slow_to_answer(browser, home, status):
    with saltdeck(home, SEA) as url:
        page = Phone(browser, url).sit(1).page
        page.route("**/api/state", lambda route: route.fulfill(status=status), times=1)
        page.reload()
        page.wait_for_selector(".places")
        assert page.query_selector(".place.picked[data-place='1']")


def test_a_code_can_be_typed_and_a_guest_can_guess(browser, home):
    with saltdeck(home, BOAT["talk"]) as url:
        fill_with_wires(url, 1, 2, 3, 4, 5)
        address, code = url.rsplit("/", 1)
        page = Phone(browser, f"{address}/AAAAA").page
        page.wait_for_selector("text=not this table's code")
        page.fill("#code", code.lower())
        page.press("#code", "Enter")
        page.click("[data-language=zh]")
        page.click("text=加入观众席")
        page.click("[data-riddle=killer][data-place='2']")
        page.wait_for_selector(".guess.picked")
        assert not page.query_selector("[data-option], [data-hold], [data-seat]")


def test_a_question_that_comes_unprompted_takes_no_tap_at_first(browser, home):
    watch = """() => {
      window.offers = [];
      const note = () => offers.push([performance.now(), !!app.querySelector("[data-option]")]);
      new MutationObserver(note).observe(app, { subtree: true, childList: true, attributes: true });
    }"""
    with saltdeck(home, BOAT["talk"]) as url:
        phone = Phone(browser, url).sit(1)
        fill_with_wires(url, 2, 3, 4, 5)
        page, twin = phone.page, Wire(url)
        twin.token = page.evaluate("localStorage.tokens")
        phone.until("ask")
        phone.press("talk.more")
        page.evaluate(watch)
        phone.press("say.trust")
        page.wait_for_selector('[data-option="say.back"]')
        assert page.evaluate("offers.splice(0).every(([, offered]) => offered)")
        twin.send(do="press", option="say.back", question=twin.look()["play"]["question"])
        page.wait_for_selector('[data-option="say.plead"]')
        (came, at_first), *later = page.evaluate("offers")
        assert not at_first and next(when for when, offered in later if offered) - came > 300


def test_a_phone_says_that_the_table_closed_and_brings_its_name_to_the_next(browser):
    with serving(table_for("pbb", **SEA)) as service, serving(table_for("ppb", **SEA)) as other:
        phone = Phone(browser, service.url).sit(1, "美 美;")
        phone.page.wait_for_selector("[data-option]")
        while not any(channel.polls for channel in service.server._channels.values()):
            phone.page.wait_for_timeout(20)
        service.server.close()
        phone.page.wait_for_selector("text=The table has closed")
        assert not phone.page.query_selector("[data-option], .question, .offline")
        logo = phone.page.eval_on_selector(".logo", "(logo) => logo.decode().then(() => logo.src)")
        assert logo.startswith("blob:")  # there is no server left to fetch it from
        phone.page.goto(other.url.replace("127.0.0.1", "table.test"))
        assert phone.page.input_value("#name") == "美 美;"


def test_a_guest_at_sea_is_not_told_to_guess_and_a_long_silence_suggests_a_scan(browser):
    with serving(table_for("pbb", **SEA), started=True) as service:
        phone = Phone(browser, service.url)
        phone.page.click("[data-do=watch]")
        phone.page.wait_for_selector(".question")
        assert "guesses" not in phone.text
        phone.page.clock.install()
        phone.context.set_offline(True)
        phone.page.click("[data-sheet=log]")
        phone.page.wait_for_selector("text=Still trying")
        phone.page.clock.fast_forward(21_000)
        phone.page.wait_for_selector("text=scan the code again")


@contextmanager
def webkit():
    driver_path, xvfb = program("WebKitWebDriver"), program("Xvfb")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "500x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "no_proxy": "*",
            }
            service = WebKitGTKService(driver_path, env=environment)
            with WebKitGTK(WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def test_webkit_plays_the_boat(home):
    scenario = {"game": "boat", "seed": 4, "options": {"island_days": 1}}
    with webkit() as driver, saltdeck(home, scenario) as url:
        driver.set_window_size(360, 700)
        driver.implicitly_wait(PATIENCE_S)
        driver.get(url)
        driver.find_element("css selector", '[data-seat="1"]').click()
        wires, rng, taps = fill_with_wires(url, 2, 3, 4, 5), random.Random(1), 0
        deadline = time.monotonic() + PATIENCE_S
        tap = f"""const option = ({CHOOSE})(arguments[0]);
            document.querySelector(`[data-option="${{option}}"]`)?.click();
            return [option, document.body.dataset.state];"""
        while (tapped := driver.execute_script(tap, [rng.random(), rng.random()]))[1] != "over":
            assert time.monotonic() < deadline
            taps += tapped[0] is not None
            for wire in wires:
                if (snapshot := wire.look())["state"] == "ask":
                    question = snapshot["play"]["question"]
                    wire.send(do="press", option=some_option(snapshot, rng), question=question)
        drawn = "return [...document.images].every((image) => !image.complete || image.width)"
        assert taps > 8 and driver.execute_script(drawn)
        assert driver.find_element("css selector", ".question h1").text
    assert load_save(saved(home)).match.winners


def test_the_page_uses_exactly_its_words_and_nothing_from_elsewhere():
    source = "".join(path.read_text("utf-8") for path in PAGE.iterdir())
    keys = [k.removeprefix("phones.page.") for k in read_entries("en") if "phones.page." in k]
    stems = {key.partition(".")[0] for key in keys}
    calls = re.findall(r"\bt\(((?:[^(),])*)", source)
    assert {word for call in calls for word in re.findall(r'["`](\w+)', call)} == stems
    assert "加入".encode() in page_words()
    assert re.findall(r"https?://[^\s\"']+", source) == ["http://www.w3.org/2000/svg"]
    assert "innerHTML" not in source


def test_someone_who_cannot_be_picked_keeps_their_name_in_front_of_the_boat(browser):
    with serving(table_for("ppppp", **BOAT["talk"])) as service:
        phone = Phone(browser, service.url).sit(1)
        fill_with_wires(service.url, 2, 3, 4, 5)
        phone.press("talk.more")
        phone.press("say.trust")
        plate = phone.page.wait_for_selector(".figures .refused .plate")
        assert plate.evaluate("""(plate) => {
          document.querySelector(".ground").style.pointerEvents = "auto";
          const { x, y, width, height } = plate.getBoundingClientRect();
          return plate.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }""")
