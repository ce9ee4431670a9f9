"""King of the Sea, as shared code knows it."""

from game.review.reviewer import Reviewer
from game.seas.achievements import ACHIEVEMENTS
from game.seas.bots.roster import ROSTER
from game.seas.card_format import SeasCardFormat
from game.seas.goals import GOALS
from game.seas.presenter.answers import adviser
from game.seas.presenter.phone import SeasPhone
from game.seas.presenter.presenter import SeasPresenter
from game.seas.review.commentator import SeasCommentator
from game.seas.review.judge import SeasJudge
from game.seas.rules.cards import TABLE_SIZES, SeasCards, SeasOptions, ShipCard
from game.seas.rules.opening import SeasSetup
from game.seas.rules.seas_rules import SeasRules
from game.seas.summary import SUMMARIES
from game.seas.survey_command import SURVEY
from game.seas.versus_command import VERSUS
from game.seas.words.hints import explain, name_risk
from game.seas.words.narrator import Narrator
from game.seas.words.rulebook import RULEBOOK
from game.seas.words.standings import standings
from game.spec import GameSpec

SPEC = GameSpec(
    id="seas",
    table_sizes=TABLE_SIZES,
    rules=SeasRules,
    card_format=SeasCardFormat(SeasCards, ShipCard),
    options=SeasOptions,
    setup=SeasSetup,
    roster=ROSTER,
    narrator=Narrator,
    presenter=SeasPresenter,
    explain_hint=explain,
    name_risk=name_risk,
    adviser=adviser,
    rulebook=RULEBOOK,
    standings=standings,
    turn_seconds=3.7,  # from tests/scenes/seas/turn_benchmark.py
    option_steps={
        "start_cash": [*range(10, 100, 5), *range(100, 201, 25)],
        "target": [*range(20, 100, 5), *range(100, 301, 25)],
        "round_limit": [*range(10, 101, 10), 150, 200, 300, 500, 1000],
        "opening_merchants": range(4),
        "opening_pirates": range(4),
        "opening_cards": range(7),
        "deck_merchants": range(14),
        "deck_pirates": range(14),
        "bounty": range(11),
    },
    phone=SeasPhone,
    has_deals=True,
    achievements=ACHIEVEMENTS,
    goals=GOALS,
    summaries=SUMMARIES,
    reviewer=Reviewer(SeasJudge(), SeasCommentator),
    commands={"survey": SURVEY, "versus": VERSUS},
)
