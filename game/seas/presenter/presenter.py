"""Which of the sea's questions a moment calls for."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.asking.ask import Option
from game.asking.presenter import Command, Moment, Presenter, Question
from game.asking.prompts import Invited, Waiting
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.presenter import answers, dialogs, presses
from game.seas.presenter.context import Context
from game.seas.presenter.draft import Counter, Deal, Draft, Gift
from game.seas.presenter.line import bare_ask
from game.seas.presenter.pieces import Pieces
from game.seas.presenter.ready_deals import add_ready_deals
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Auction, Docking, Encounter
from game.seas.words.hints import PASS_LABELS
from game.seas.words.narrator import Narrator
from game.words.catalogue import Catalogue


class SeasPresenter(Presenter[Draft]):
    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._say = Narrator(words, rules, names)

    def begin(self, moment: Moment) -> Draft:
        return Draft(bid=Context(moment, Draft(), self._say).bids.start)

    def carry_over(self, moment: Moment, draft: Draft) -> Draft:
        kept = draft.dialog if isinstance(draft.dialog, Gift | Deal) else None
        return replace(self.begin(moment), dialog=kept)

    def question(self, moment: Moment, draft: Draft) -> Question[Draft]:
        context = Context(moment, draft, self._say)
        if draft.decisive is not None:
            question = dialogs.decisive_question(context, draft.decisive)
            question.ask.beneath = self.ask(moment, replace(draft, decisive=None))
            return question
        match draft.dialog:
            case Gift():
                question = dialogs.gift_question(context, draft.dialog)
            case Deal(brief=True):
                question = dialogs.price_question(context, draft.dialog)
            case Deal():
                question = dialogs.deal_question(context, draft.dialog)
            case Counter():
                question = dialogs.counter_question(context, draft.dialog)
            case None:
                return _table_question(context)
        question.ask.beneath = self.ask(moment, replace(draft, dialog=None))
        return question

    def next_press(self, moment: Moment, draft: Draft, move: Move) -> str | None:
        return presses.next_press(Context(moment, draft, self._say), move)

    def filled_in(self, moment: Moment, before: Draft, after: Draft, hint: Move) -> Draft:
        return after if before.dialog else presses.filled_in(after, hint)


def _table_question(context: Context) -> Question[Draft]:
    question, prompt = Question[Draft](bare_ask(context)), context.moment.prompt
    asked, pieces = context.view.question, Pieces(context, question)
    pieces.add_hand()
    pieces.add_ships()
    pieces.add_yard()
    if context.draft.chosen is not None:
        pieces.add_choices(context.draft.chosen)
    if context.offer is not None:
        answers.add_offer(context, question, context.offer)
    elif isinstance(prompt, Invited) and isinstance(asked, Encounter):
        answers.add_threat(context, question, prompt.seat, asked)
    elif isinstance(asked, Docking):
        answers.add_docking(context, question, asked)
    elif isinstance(asked, Auction) and context.seat is not None:
        answers.add_bidding(context, question, context.seat, asked)
    elif isinstance(asked, Auction) and isinstance(prompt, Waiting):
        answers.add_early_passes(context, question, asked)
    _add_way_out(context, question)
    if context.moment.people:
        _add_asides(context, question)
        add_ready_deals(context, question)
    return question


def _add_way_out(context: Context, question: Question[Draft]) -> None:
    words, draft, asked = context.words, context.draft, context.view.question
    if question.ask.topic == "looking":
        done = Option("done", words("seas.choice.done"), style="paper", default=True)
        question.add(done, Command.CLOSE)
    elif draft.chosen or draft.parted:
        question.ask.back = "cancel"
        question.add(Option("cancel", words("menu.cancel"), style="paper"), Draft())
    elif PASS in context.legal and not isinstance(asked, Auction):
        label = words(PASS_LABELS.get(type(asked), "seas.auction.pass"))
        question.add(Option("pass", label, style="paper"), context.play(PASS))


def _add_asides(context: Context, question: Question[Draft]) -> None:
    words, draft = context.words, context.draft
    no_gifts = "" if context.moment.gifts else words("logbook.no_deals")
    gift = Option("gift", words("seas.gift.title"), why_not=no_gifts, interrupts=True)
    question.add(gift, replace(draft, dialog=dialogs.opening_gift(context, None)))
    for seat, name in context.say.names.items():
        purse = replace(gift, id=f"purse.{seat}", label=name, kind="seat", target=seat)
        question.add(purse, replace(draft, dialog=dialogs.opening_gift(context, seat)))
    why_not = "" if context.moment.table_talk else words("seas.why.no_deals")
    speakers = dialogs.speakers(context)
    deal = Option("deal", words("seas.deal.title"), why_not=why_not, interrupts=True)
    question.add(deal, replace(draft, dialog=dialogs.opening_deal(context, speakers, speakers[0])))
