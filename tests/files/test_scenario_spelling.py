import pytest

from game.cli.reports import reports
from game.files.scenarios import parse_scenario
from game.reading.yaml_reader import read_document

SEAS = """\
name: 海盗
game: seas
players: 2
preset: book
options: {target: 90, hands: open}
setup:
  hands: [[M9, cM9], []]
  ships: [{ship: P4, owner: 2, sea: 1}]
draws: [M3, cP1]
moves: [1 flip, 2 split M3, 1 take M3]
expect: {cash: [48, 49], yard: [[cP1]], ships: [{ship: P4, owner: 2, sea: 1}]}
"""
BOAT = """\
name: 小船
game: boat
setup: {identity: [old_man, missionary, detective, nanny, thief], wife: heart}
moves: [1 pass, 2 pass, 3 inspect 1, 4 pass, 5 pass, 2 say am thief]
expect: {step: talk1, to_act: 1, legal: [pass]}
"""


@pytest.mark.parametrize("text", [SEAS, BOAT], ids=["seas", "boat"])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.upper().encode("utf-16"),
        lambda text: text.lower().encode("gbk"),
        lambda text: text.replace(": 2", ': "2"').replace(": 1", ": ' 1'").encode("utf-8-sig"),
        lambda text: text.replace("[M3", '[" M3 "').replace("\n", " \r\n\r\n").encode() + b"---\n",
    ],
)
def test_a_scenario_is_the_same_however_it_was_saved(text, resave, tmp_path):
    def outcome(content):
        (tmp_path / "case.yaml").write_bytes(content)
        return list(reports(parse_scenario(read_document(tmp_path / "case.yaml").data), seat=2))

    assert outcome(resave(text)) == outcome(text.encode())
