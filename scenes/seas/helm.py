"""A move in the making: what has been picked up, and sending it once it is whole."""

from collections.abc import Callable
from functools import partial

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.pieces import Auction
from game.seas.view import SeasView
from game.table.prompts import Decision
from scenes.seas.company import Company
from scenes.stage.focus import Callback
from scenes.table.base import TableScene
from scenes.widgets.card import Enlarged
from scenes.widgets.dialog import confirm


class Helm:
    def __init__(self, scene: TableScene, company: Company) -> None:
        self.scene = scene
        self.company = company
        self.reset()

    def reset(self) -> None:
        prompt = self.scene.prompt
        self.seat = prompt.seat if isinstance(prompt, Decision) else None
        """The person who is deciding."""
        self.legal = frozenset(prompt.legal if isinstance(prompt, Decision) else ())
        self.chosen: Card | None = None
        self.parted: list[Card] = []
        """The cards lifted out of a pile, to split it."""
        bids = [move.numbers[0] for move in self.legal if move.verb == "bid"]
        self.bids = range(min(bids), max(bids) + 1) if bids else range(0)
        self.bid = self.bids.start

    @property
    def view(self) -> SeasView:
        view: SeasView = self.scene.table.view
        return view

    @property
    def acting(self) -> bool:
        """A person is choosing the action of their turn."""
        return self.seat is not None and self.view.question is None

    def opening(self) -> str | None:
        """The control on which the focus starts a turn: one that picks up, if there is any."""
        if not self.acting or self.chosen is not None:
            return None
        for verb, zone in (
            ("sail", "ship"),
            ("launch", "hand"),
            ("split", "yard"),
            ("take", "yard"),
        ):
            if cards := [move.names[0] for move in self.legal if move.verb == verb]:
                return f"{zone}.{self.company.rules.in_order(cards)[0]}"
        return "deck"

    def may(self, verb: str, *cards: Card) -> bool:
        return Move(verb, cards) in self.legal

    def move(self, verb: str, *cards: Card) -> Callback:
        return partial(self.play, Move(verb, cards))

    def play(self, move: Move) -> None:
        if self.seat is not None:
            self.scene.play(self.seat, move)

    def choose(self, card: Card) -> None:
        if self.chosen not in (None, card):
            self.scene.focus.reset()  # its choices have the same ids, so would not take the focus
        self.chosen, self.parted = None if card == self.chosen else card, []

    def part(self, card: Card) -> None:
        pile = next(pile for pile in self.view.yard if card in pile)
        lifted = {other for other in self.parted if other in pile} ^ {card}
        self.chosen, self.parted = None, [other for other in pile if other in lifted]

    def let_go(self) -> bool:
        """False if nothing was picked up."""
        held = self.chosen is not None or bool(self.parted)
        self.chosen, self.parted = None, []
        return held

    def courses(self) -> dict[int, Seat]:
        """The seas that the chosen ship can sail to, by steps."""
        ship, rules = self.chosen, self.company.rules
        if ship not in self.view.ships:
            return {}
        steps = (move.numbers[0] for move in rules.voyages[ship] if move in self.legal)
        return {count: rules.seat_after(self.view.ships[ship].at, count) for count in steps}

    def set_bid(self, coins: int) -> None:
        self.bid = coins

    def place_bid(self) -> None:
        lot, seat = self.view.question, self.seat
        if isinstance(lot, Auction) and seat is not None and self.speaks_for(seat):
            bid = partial(self.play, Move("bid", (), (self.bid,)))
            self.mind_the_target(lot.seller, 0 if seat == lot.seller else self.bid, bid)

    def decline(self) -> None:
        self.scene.table.decline()
        self.scene.catch_up()

    def answer(self, seat: Seat, action: Callback) -> Callback:
        """An action that only this seat's pad, or an unclaimed device, may take."""
        return lambda: self.speaks_for(seat) and action()

    def speaks_for(self, seat: Seat) -> bool:
        """Says so if the press came from a pad that another seat has claimed."""
        app, names = self.scene.app, self.company.names
        claimed = app.press.seat
        if claimed is None or claimed == seat:
            return True
        app.sound.play("deny")
        app.toast(app.words("seas.wrong_pad", pad=names[claimed], name=names[seat]))
        return False

    def mind_the_target(self, paid: Seat, coins: int, pay: Callable[[], object]) -> None:
        """Pay, but ask first if that would hand `paid` the game."""
        if not self.company.would_win(self.view, paid, coins):
            pay()
            return
        app, name = self.scene.app, self.company.names[paid]
        target = self.company.rules.options.target
        text = app.words(
            "seas.decisive.text", name=name, count=self.view.cash[paid] + coins, target=target
        )
        confirm(
            app,
            app.words("seas.decisive.title", name=name),
            text,
            app.words("seas.decisive.yes"),
            pay,
        )

    def stop_the_table(self) -> bool:
        """Show all that has happened, before a sheet opens on it. False if none may open."""
        self.scene.catch_up(skip=True)
        return self.scene.app.scene is self.scene and bool(self.company.people)

    def enlarge(self, card: Card, caption: str) -> Callback:
        app = self.scene.app
        return lambda: app.push(Enlarged(app, self.company.faces[card], caption))
