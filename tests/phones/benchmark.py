"""How soon six phones' taps reach the big screen: `python -m tests.phones.benchmark [SECONDS]`.

The real loop runs a six-seat sea with hidden hands at 1080p and normal speed, saving every move.
The phones are another process, on loopback. Each taps five times a second: the one to act plays,
and the rest count coins in a dialog. A tap is timed from just before it is sent to the end of the
turn of the loop that takes it, or if it makes a move, to the end of the first frame drawn after.
"""

import json
import multiprocessing
import random
import statistics
import sys
import threading
import time

from tests.phones.wire import Wire, choices, some_option

PHONES = 6
TAP_S = 0.2
LIMIT_MS = 100
SCENARIO = {"game": "seas", "players": PHONES, "preset": "book", "options": {"hands": "hidden"}}


def tap_away(url, seat, seconds, sent):
    phone, rng = Wire(url).join(), random.Random(seat)
    phone.send(do="sit", seat=seat)
    latest = [phone.until(lambda snapshot: "play" in snapshot)]

    def follow():
        while True:
            latest[0] = phone.look(phone.version)

    threading.Thread(target=follow, daemon=True).start()
    time.sleep(2 + TAP_S * seat / PHONES)
    end = time.monotonic() + seconds
    while time.monotonic() < end and (snapshot := latest[0])["state"] != "over":
        offered, question = choices(snapshot), snapshot["play"]["question"]
        if snapshot["state"] == "ask":
            option = "sheet.cancel" if "sheet.cancel" in offered else some_option(snapshot, rng)
        else:
            idle = [id for id in offered if id.startswith("amount.") or id == "gift"]
            option = rng.choice(idle or ["sheet.cancel"])
        tapped = time.monotonic()
        if phone.send(do="press", option=option, question=question) == 200:
            sent[question] = tapped
        time.sleep(TAP_S)


def phones(url, seconds, results):
    sent = {}
    seats = range(1, PHONES + 1)
    threads = [threading.Thread(target=tap_away, args=(url, s, seconds, sent)) for s in seats]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    results.send(sent)


def figures(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    times = {"p50_ms": cuts[49], "p99_ms": cuts[98], "max_ms": max(seconds)}
    return {name: round(1000 * each, 2) for name, each in times.items()} | {"count": len(seconds)}


def main(seconds=60.0):
    from game.bots.worker import InlineThinker
    from game.files.games import make_rules
    from game.files.players import Player
    from game.files.settings import Settings
    from game.phones.messages import Press
    from game.table.starting import new_table
    from scenes.checks.frame_timer import TimedApp
    from scenes.checks.sandbox import window
    from scenes.stage.app import loop
    from scenes.stage.app.app import App

    taken, shown, moves, frames, serving = [], {}, set(), [], []
    ours, theirs = multiprocessing.Pipe()

    class Watched(App):
        def step(self, dt, events=(), *, draw=True):
            started, loading = time.monotonic(), self.background.loading
            drew = super().step(dt, events, draw=draw)
            now = time.monotonic()
            frames.extend([now - started] if drew and shown and not loading else [])
            if drew or moves.isdisjoint(taken):
                shown.update(dict.fromkeys(taken, now))
                taken.clear()
            if len(self.scenes) > 1 and len(table.seating.on_phones) == PHONES and not loading:
                self.navigator.sit_down(table)
            self.running = not ours.poll()
            return drew

    with window(Settings(muted=True), (1920, 1080), "en", Watched) as app:
        baseline = statistics.median(TimedApp.baseline(app))
        rules = make_rules(SCENARIO["game"], PHONES, SCENARIO["preset"], SCENARIO["options"])
        players = [Player(f"Phone {seat}") for seat in range(1, PHONES + 1)]
        table = new_table(rules, players, InlineThinker(), seed=1)
        app.navigator.gather_phones(table)
        room = app.service.service.room
        obey, serve = room.obey, app.service.update

        def noting(key, message):
            before = len(table.timeline.events)
            obey(key, message)
            if isinstance(message, Press):
                taken.append(message.question)
                moves.update([message.question] * (len(table.timeline.events) > before))

        def timed(dt):
            started = time.monotonic()
            serve(dt)
            serving.extend([time.monotonic() - started] if shown else [])

        room.obey, app.service.update = noting, timed
        arguments = app.service.service.url, seconds, theirs
        others = multiprocessing.get_context("spawn").Process(target=phones, args=arguments)
        others.start()
        loop.run(app)
        sent = ours.recv()
        others.kill()
    delays = {tap: at - sent[tap] for tap, at in shown.items()}
    report = {
        "taps": figures(list(delays.values())),
        "taps_that_move": figures([delays[tap] for tap in moves if tap in delays]),
        "frames": figures(frames),
        "of_which_phones": figures(serving),
        "baseline_ms": round(1000 * baseline, 2),
    }
    print(json.dumps(report))
    return int(report["taps"]["p99_ms"] > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
