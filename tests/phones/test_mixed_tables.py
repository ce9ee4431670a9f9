"""Phones, the curtain and bots at one table."""

from game.asking.prompts import Decision, HandOff
from game.engine.moves import PASS
from game.table.hot_seat import HotSeat
from tests.phones.helpers import SEA, Couch, table_for
from tests.phones.test_secrecy import DEAL, answer
from tests.phones.wire import choices


def catch_up(screen):
    while screen.next_beat():
        pass


def test_the_audience_cannot_tell_the_role_of_the_only_person():
    def sent_to_a_guest(*identities):
        setup = DEAL | {
            "identity": [identities[0], "missionary", "old_man", identities[1], "thief"]
        }
        couch = Couch(table_for("pbbbb", game="boat", setup=setup, seed=1, lots=[1, 1]))
        assert couch.look(1)["state"] == "ask"
        return couch.room.snapshot("guest")

    assert sent_to_a_guest("nanny", "detective") == sent_to_a_guest("detective", "nanny")


def test_a_vote_whose_result_a_phone_was_told_cannot_be_taken_back():
    table = table_for("ppppp", game="boat", setup=DEAL, seed=1, lots=[1, 1])
    couch, screen = Couch(table, seats=(1, 2, 3, 4)), HotSeat(table)
    while True:
        while asked := [seat for seat in couch.seats if couch.look(seat)["state"] == "ask"]:
            answer(couch, asked[0], nosy=False)
        catch_up(screen)
        screen.open()
        catch_up(screen)
        if screen.view.step == "vote1":
            break
        screen.play(5, PASS)
        screen.close()
        couch.settle()
    screen.play(5, screen.prompt.legal[0])
    assert screen.undo_seat is None


def test_a_deal_between_phones_leaves_the_curtain_up():
    ships = [{"ship": "M7", "owner": 2, "sea": 1}, {"ship": "P5", "owner": 3, "sea": 1}]
    table = table_for("ppp", **SEA, setup={"hands": [["M3"], ["M5"], ["W"]], "ships": ships})
    couch, screen = Couch(table, seats=(2, 3)), HotSeat(table)
    assert screen.prompt == HandOff(1)
    screen.open()
    couch.press(2, "deal", "other.3")
    offered = choices(couch.look(2))
    couch.press(2, next(id for id, option in offered.items() if option["style"] == "primary"))
    assert table.owes_answer(3)
    catch_up(screen)
    assert screen.viewer == 1
    couch.press(3, "decline")
    catch_up(screen)
    assert screen.viewer == 1 and isinstance(screen.prompt, Decision)
