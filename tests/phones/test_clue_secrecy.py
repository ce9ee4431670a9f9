"""A clue reaches the phone of the seat that found it, and changes no other."""

from game.phones import messages as said
from tests.phones.helpers import Couch, table_for
from tests.phones.test_secrecy import DEAL, answer


def sent(seed):
    """Up to the first dawn, with every page open in turn."""
    scenario = {"preset": "lantern", "setup": DEAL, "seed": seed, "lots": [1]}
    couch = Couch(table_for("ppppp", game="boat", **scenario))
    match, snapshots = couch.table._match, {1: [], 2: [], "guest": []}
    couch.say("guest", said.Open("log"))
    while not match.state.dawns:
        for key, kept in snapshots.items():
            if key != "guest":
                couch.say(key, said.Open(("cards", "news", "notebook")[len(kept) % 3]))
            kept.append(couch.room.snapshot(key))
        answer(couch, max(s for s in couch.seats if couch.look(s)["state"] == "ask"), nosy=False)
    return snapshots, {seat: own.clues for seat, own in match.state.castaways.items()}


def test_only_its_own_clues_change_what_a_phone_is_sent():
    one, clues = sent(0)
    other, other_clues = sent(70)
    assert clues[1] == other_clues[1]
    assert all(clues[seat] != other_clues[seat] for seat in (2, 3, 4, 5))
    assert one[1] == other[1] and one["guest"] == other["guest"]
    assert one[2] != other[2]
