"""Who gets in, over real HTTP on loopback."""

import json
import random
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.engine.errors import SaltdeckError
from game.phones import limits
from game.phones.addresses import ranked
from game.phones.kit import Kit
from game.phones.record import PhoneRecord, read_record, record_path, write_record
from game.phones.service import PhoneService
from tests.phones.helpers import serving, table_for
from tests.phones.wire import Wire


@pytest.fixture
def service():
    with serving(table_for("ppbbb", game="boat")) as service:
        yield service


@pytest.fixture
def phones(service):
    phones = [Wire(service.url).join() for _ in range(2)]
    for seat, phone in enumerate(phones, 1):
        assert phone.send(do="sit", seat=seat) == 200
    for phone in phones:
        phone.until(lambda snapshot: snapshot["state"] == "ask")
    return phones


def everything(service, phones):
    table = service.room.table
    sealed = [table.sealed.of(seat) for seat in table.players]
    return [phone.look() for phone in phones], list(table.timeline.events), sealed


def test_another_host_or_origin_is_refused(service):
    phone, port = Wire(service.url), service.server.port
    join = {"code": phone.code}
    assert phone.request("/", Host=f"table.test:{port}")[0] == 200
    for host in f"elsewhere.example:{port}", "127.0.0.1:1", f"127.0.0.1.example:{port}", "":
        assert phone.request("/", Host=host)[0] == 403
    for origin in "http://elsewhere.example", "null", "http://127.0.0.1":
        assert phone.request("/api/join", join, Origin=origin)[0] == 403
    assert phone.request("/api/join", join, **{"Content-Type": "text/plain"})[0] == 415
    assert service.record.phones == {}
    assert phone.request("/api/join", join, Origin=f"http://127.0.0.1:{port}")[0] == 200


def test_only_the_page_is_served_without_a_token(service):
    phone = Wire(service.url)
    assert phone.request("/WRONG")[2] == phone.request(f"/{phone.code}")[2]
    assert "default-src 'none'" in phone.request("/")[1]["Content-Security-Policy"]
    for path in "/page/..%2Flocales%2Fen.yaml", "/page/types.d.ts", "/art/title/icon.svg":
        assert phone.request(path)[0] == 404
    assert [phone.request(path)[0] for path in ("/api/state", "/api/kit")] == [401, 401]


def test_guessing_the_code_is_cut_short_and_those_inside_play_on(service, phones):
    stranger = Wire(service.url)
    statuses = [stranger.request("/api/join", {"code": "AAAAA"})[0] for _ in range(40)]
    assert statuses[: limits.WRONG_CODES.burst] == [403] * limits.WRONG_CODES.burst
    assert statuses.count(429) > 20
    assert phones[0].send(do="open", sheet="log") == 200


def test_an_allowance_fills_again_with_time():
    now = [0.0]
    allowance = limits.Allowance(limits.Rate(2, 0.5), lambda: now[0])
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]
    assert allowance.spend("b") and not allowance.has_room("a")
    now[0] = 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_too_much_and_too_fast_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(3, 0))
    with serving(table_for("ppbbb", game="boat")) as service:
        phone = Wire(service.url).join()
        # It is refused on its stated length, with none of it sent.
        assert phone.request("/api/do", b"", **{"Content-Length": "999999999"})[0] == 413
        assert [phone.send(do="stand") for _ in range(3)] == [200, 200, 429]


def test_a_wrong_token_and_another_seat_s_move_change_nothing(service, phones):
    before, (ann, bo) = everything(service, phones), phones
    press = {"do": "press", "option": "nobody", "question": ann.look()["play"]["question"]}
    guest, stranger = Wire(service.url).join(), Wire(service.url)
    guest.send(do="watch")
    stranger.token = ann.token[:-1]
    assert [phone.send(**press) for phone in (stranger, bo, guest)] == [401, 409, 409]
    assert bo.send(**press, seat=1) == 400
    assert everything(service, phones) == before


def test_seeded_garbage_changes_nothing(monkeypatch, service, phones, capfd):
    monkeypatch.setattr(service.server, "_messages", limits.Allowance(limits.Rate(9999, 0)))
    before, rng = everything(service, phones), random.Random(14)
    fields = ["option", "question", "seat", "seats", "name", "note", "value", "riddle", "code"]
    values = [None, -1, 3, 10**30, 1.5, "", "confirm", "\ud800", "{name}", [], [[1]], {}, "长" * 99]
    verbs = ["press", "sit", "rename", "note", "guess", "stand", "join", 7]
    for _ in range(300):
        message = {key: rng.choice(values) for key in rng.sample(fields, rng.randrange(3))}
        body = json.dumps(message | {"do": rng.choice(verbs)}).encode()
        body = rng.choice([body, body, body[:-2], rng.randbytes(60), b"[" * 1000, body * 99])
        path = rng.choice(["/api/do"] * 4 + ["/api/join"])
        assert 400 <= phones[0].request(path, body)[0] < 500, body
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", service.server.port)) as raw:
            raw.sendall(
                rng.choice([b"", b"GET /", b"POST /api/do HTTP/1.1\r\n"]) + rng.randbytes(99)
            )
    assert everything(service, phones) == before
    assert capfd.readouterr().err == ""


def test_the_same_press_from_many_tabs_counts_once(service, phones):
    press = {"do": "press", "option": "nobody", "question": phones[1].look()["play"]["question"]}
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(pool.map(lambda _: phones[1].send(**press), range(6)))
    assert statuses == [200] + [409] * 5


def test_closing_ends_polls_and_frees_the_port():
    with ThreadPoolExecutor(1) as pool:
        with serving(table_for("ppbbb", game="boat")) as service:
            phone, port = Wire(service.url).join(), service.server.port
            phone.look()
            poll = pool.submit(phone.request, f"/api/state?since={phone.version}")
            with pytest.raises(SaltdeckError, match=f"cannot listen on 127.0.0.1:{port}"):
                PhoneService(service.room.table, PhoneRecord("BBBBB"), "127.0.0.1", [port])
        assert poll.exception() or poll.result()[0] == 410
    with pytest.raises(ConnectionRefusedError):
        phone.request("/")


def test_closing_does_not_wait_for_the_pictures(monkeypatch):
    begun, closed, built = (threading.Event() for _ in range(3))

    def build(kit):
        begun.set()
        closed.wait(20)
        built.set()
        return b""

    monkeypatch.setattr(Kit, "zipped", property(build))
    with ThreadPoolExecutor(1) as pool:
        with serving(table_for("ppbbb", game="boat")) as service:
            pool.submit(Wire(service.url).join().request, "/api/kit")
            assert begun.wait(20)
        assert not built.is_set()
        closed.set()


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"code": "<b>"}', b"\xff" * 9, b"[" * 99999])
def test_a_damaged_record_counts_as_none(damage, home):
    write_record("../odd id", PhoneRecord("BBBBB"))
    assert read_record("../odd id") == PhoneRecord("BBBBB")
    assert record_path("../odd id").parent == home / "phones"
    record_path("../odd id").write_bytes(damage)
    assert read_record("../odd id") is None


def test_the_home_network_comes_before_vpns_and_virtual_machines():
    adapters = [
        *(("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        *(("eth1", "169.254.3.4"), ("eth0", "192.168.1.7"), ("wlp3s0", "10.0.0.5")),
    ]
    assert ranked(adapters)[:2] == ["10.0.0.5", "192.168.1.7"]
    assert sorted(ranked(adapters)[2:]) == ["10.8.0.2", "172.17.0.1", "192.168.56.1"]
