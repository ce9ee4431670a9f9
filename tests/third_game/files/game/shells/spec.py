from game.shells import rules

from game.asking.ask import Ask, Option
from game.asking.presenter import Play, Presenter, Question
from game.asking.prompts import Decision
from game.bots.bot import Choice, Roster
from game.reading.card_format import CardFormat
from game.spec import GameSpec
from game.words.rulebook import Rulebook, Topic


class Digger:
    def choose(self, situation):
        return Choice(rules.DIG)

    def talk(self, situation):
        return None


class Narrator:
    def __init__(self, words, edition, names):
        self.words, self.names = words, names

    def tell(self, event):
        match event:
            case rules.Scored(seat, points):
                return self.words("shells.scored", name=self.names[seat], count=points)
            case rules.Won(seat):
                return self.words("shells.won", name=self.names[seat])
        return None


class ShellPresenter(Presenter):
    def __init__(self, words, edition, names):
        self.words, self.names = words, names

    def begin(self, moment):
        return ()

    def question(self, moment, draft):
        seat, prompt = moment.view.to_act, moment.prompt
        question = Question(Ask("turn", self.words("shells.turn", name=self.names.get(seat, ""))))
        for move in prompt.legal if isinstance(prompt, Decision) else ():
            question.add(Option(move.verb, self.words(f"shells.{move.verb}")), Play(seat, move))
        return question


SPEC = GameSpec(
    id="shells",
    table_sizes=range(2, 4),
    rules=rules.ShellRules,
    card_format=CardFormat(rules.ShellCards, rules.Shell),
    options=rules.ShellOptions,
    setup=rules.ShellSetup,
    roster=Roster(
        dict.fromkeys(("easy", "normal", "hard"), Digger()), characters=("crab", "gull", "seal")
    ),
    narrator=Narrator,
    presenter=ShellPresenter,
    explain_hint=lambda choice, situation, words, names: words(f"shells.{choice.move.verb}"),
    rulebook=Rulebook(tuple(Topic("shells", id) for id in ("aid", "rulings", "credits"))),
)
