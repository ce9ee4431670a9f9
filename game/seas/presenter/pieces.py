"""The options that are cards, ships or the deck, and what a chosen one can do."""

from msgspec.structs import replace

from game.asking.ask import Option
from game.asking.presenter import Outcome, Play, Question
from game.engine.moves import Move
from game.seas.presenter.context import Context
from game.seas.presenter.draft import Draft
from game.seas.presenter.pairs import is_paired, shown_cards
from game.seas.presenter.raids import obstacle, raids_on
from game.seas.rules.cards import Card
from game.seas.rules.legal import FLIP, listed_split
from game.seas.rules.pieces import Auction, Berth, Encounter, Reward

_FIRST_TO_TOUCH = (("sail", "ship"), ("launch", "hand"), ("split", "yard"), ("take", "yard"))


class Pieces:
    def __init__(self, context: Context, question: Question[Draft]) -> None:
        self._context, self._question = context, question
        self._first = self._first_to_touch()

    def add_hand(self) -> None:
        context = self._context
        asked = context.view.question
        kept = [c for c in context.hand if not (isinstance(asked, Auction) and c == asked.card)]
        for card in shown_cards(context.rules, kept):
            note = context.previews.card(card)
            self._add("hand", card, note, context.choosing(card), context.not_now)

    def add_ships(self) -> None:
        context = self._context
        asked, previews = context.view.question, context.previews
        for ship, berth in context.view.ships.items():
            if isinstance(asked, Encounter) and (attack := context.play(Move(asked.verb, (ship,)))):
                self._add("ship", ship, previews.ship(ship, previews.attack(asked, ship)), attack)
            elif (berth.at if berth.captured else berth.owner) == context.seat:
                self._add_own_ship(ship, berth)
            elif context.acting and not berth.captured:
                self._add_victim(ship)

    def add_yard(self) -> None:
        context, words, view = self._context, self._context.words, self._context.view
        label, why_not = words("seas.yard.deck", count=view.deck_size), context.why_not(FLIP)
        deck = Option("deck", label, "place", why_not=why_not, default=self._first == "deck")
        self._question.add(deck, context.play(FLIP))
        if not why_not:
            count = min(view.deck_size + len(view.discard), context.rules.players)
            flip = Option("flip", words("seas.yard.flip", count=count), style="paper")
            self._question.add(flip, context.play(FLIP))
        for pile in view.yard:
            for card in pile:
                self._add_pile_card(pile, card)
        if parted := context.draft.parted:
            split = listed_split(list(view.yard), Move("split", parted))
            label = words("seas.yard.split", count=len(parted))
            option = Option("split", label, why_not=context.why_not(split), style="primary")
            self._question.add(option, context.play(split))

    def add_choices(self, chosen: Card) -> None:
        """What can be done with the card, ship or loot that has been picked up."""
        context, berth = self._context, self._context.view.ships.get(chosen)
        if berth is not None and not berth.captured:
            self._add_courses(chosen)
            return
        moves = [Move("release", (chosen,)), Move("refit", (chosen,))]
        if berth is None:
            moves = [
                Move("launch", (context.rules.ship_of[chosen].id,)),
                Move("auction", (chosen,)),
            ]
        first = next(move for move in moves if move in context.legal)
        for move in moves:
            launches = move.verb == "launch"
            assert context.seat is not None
            sea = context.rules.seat_after(context.seat)
            afloat = launches and move in context.legal
            dangers = context.previews.dangers(move.names[0], context.seat, sea) if afloat else []
            option = Option(
                move.verb,
                context.words(f"seas.choice.{move.verb}"),
                target=sea if launches else None,
                why_not=context.why_not(move),
                note="\n".join([context.words(f"seas.choice.{move.verb}_note"), *dangers]),
                style="primary" if launches else "plain",
                default=move is first,
            )
            self._question.add(option, context.play(move))
        if is_paired(context.rules, context.hand, chosen):
            self._add_halves(chosen)

    def _add_own_ship(self, ship: Card, berth: Berth) -> None:
        """One that has a single course takes it at once, unless something else is picked up."""
        context, previews = self._context, self._context.previews
        move = Move("release", (ship,)) if berth.captured else Move("sail", (ship,), (1,))
        one_way = not berth.captured and len(context.rules.voyages[ship]) == 1
        if one_way and context.draft.chosen is None and (play := context.play(move)):
            course = previews.voyage(ship, context.rules.seat_after(berth.at), at_once=True)
            self._add("ship", ship, f"{previews.whereabouts(ship)}\n{course}", play)
        elif (
            context.rules.ship_of[ship].kind == "merchant"
            and move.verb == "sail"
            and move in context.legal
        ):
            self._add_merchant(ship, berth)
        else:
            why_not = context.why_not(move)
            self._add("ship", ship, previews.ship(ship), context.choosing(ship), why_not)

    def _add_merchant(self, ship: Card, berth: Berth) -> None:
        """A second press takes the usual course, so that a double click is all that it needs."""
        context, steps = self._context, self._context.previews.usual_course(ship)
        sea = context.rules.seat_after(berth.at, steps)
        press = context.words("seas_table.press_twice", name=context.say.names[sea])
        note = context.previews.ship(ship, press, *context.previews.dangers(ship, berth.owner, sea))
        sail = context.play(Move("sail", (ship,), (steps,)))
        self._add("ship", ship, note, sail if context.draft.chosen == ship else Draft(ship))

    def _add_victim(self, victim: Card) -> None:
        """If several ships could attack it, the best is picked up, and a second press attacks."""
        context, previews, chosen = (
            self._context,
            self._context.previews,
            self._context.draft.chosen,
        )
        raids = raids_on(context.rules, context.view, context.legal, victim)
        if not raids:
            self._add_safe_ship(victim)
        raids = [raid for raid in raids if chosen in (None, raid.encounter.ship)]
        if not raids or context.seat is None:
            return
        sail, encounter = raids[0].sail, raids[0].encounter
        # Breaking one's word takes a press of its own.
        spared = (p.terms.card for p in context.view.promises if p.terms.promiser == context.seat)
        blow = Move(encounter.verb, (victim,))
        attack = None if victim in spared else context.ahead(context.seat, blow)
        sure = len(raids) == 1
        outcome = Play(context.seat, sail, then=attack) if sure else Draft(encounter.ship)
        note = previews.raid(encounter, victim, at_once=sure)
        self._add("ship", victim, note, outcome)

    def _add_safe_ship(self, ship: Card) -> None:
        """One that a player would expect to be able to attack says why they cannot."""
        context, say = self._context, self._context.say
        if found := obstacle(context.rules, context.view, context.legal, ship):
            reason, cause = found
            owner = say.names[context.view.ships[cause].owner]
            why_not = context.words(f"seas_table.safe.{reason}", name=owner, ship=say.card(cause))
            self._add("ship", ship, context.previews.whereabouts(ship), None, why_not)

    def _add_halves(self, ship: Card) -> None:
        """Either half of a pair can be auctioned."""
        context, auction = self._context, self._question.ask.options["auction"]
        halves = {"ship": ship, "captain": context.rules.partner[ship]}
        for id, (half, card) in zip(("auction", "auction.captain"), halves.items(), strict=True):
            option = replace(auction, id=id, label=context.words(f"seas_table.auction.{half}"))
            self._question.add(option, context.play(Move("auction", (card,))))

    def _add_courses(self, ship: Card) -> None:
        context, previews = self._context, self._context.previews
        usual = previews.usual_course(ship)
        for move in filter(context.legal.__contains__, context.rules.voyages[ship]):
            (steps,) = move.numbers
            sea = context.rules.seat_after(context.view.ships[ship].at, steps)
            label, note = previews.voyage_tag(ship, sea, steps), previews.voyage(ship, sea)
            option = Option(f"sail.{steps}", label, "place", sea, note=note, default=steps == usual)
            self._question.add(option, context.play(move))

    def _add_pile_card(self, pile: tuple[Card, ...], card: Card) -> None:
        context = self._context
        rewarded = isinstance(context.view.question, Reward) and context.seat is not None
        work = "reward" if rewarded else "take" if len(pile) == 1 else "part"
        move = Move(work, (card,))
        outcome: Outcome[Draft] | None = context.play(move)
        if work == "part":
            move = listed_split(list(context.view.yard), Move("split", (card,)))
            lifted = {other for other in context.draft.parted if other in pile} ^ {card}
            outcome = Draft(parted=tuple(other for other in pile if other in lifted))
        why_not = context.why_not(move)
        more = [] if why_not else [context.words(f"seas.yard.{work}")]
        self._add("yard", card, context.previews.card(card, *more), outcome, why_not)

    def _add(
        self, zone: str, card: Card, note: str, outcome: Outcome[Draft] | None, why_not: str = ""
    ) -> None:
        id, draft = f"{zone}.{card}", self._context.draft
        option = Option(
            id,
            self._context.say.card(card),
            "card",
            card,
            picked=card == draft.chosen or card in draft.parted,
            why_not=why_not,
            note=note,
            default=id == self._first,
        )
        self._question.add(option, outcome)

    def _first_to_touch(self) -> str | None:
        """Where the focus starts. In a turn it is a ship at sea, if there is any."""
        context, view = self._context, self._context.view
        if context.seat is None or context.draft.chosen is not None:
            return None
        match view.question:
            case Encounter(targets=targets):
                return f"ship.{targets[0]}"
            case Reward():
                return f"yard.{view.yard[0][0]}"
            case None:
                for verb, zone in _FIRST_TO_TOUCH:
                    if cards := [move.names[0] for move in context.legal if move.verb == verb]:
                        return f"{zone}.{context.rules.in_order(cards)[0]}"
                return "deck"
        return None
