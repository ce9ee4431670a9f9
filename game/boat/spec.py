"""The Moral Boat, as shared code knows it."""

from game.boat.achievements import ACHIEVEMENTS
from game.boat.bots.roster import ROSTER
from game.boat.card_format import BoatCardFormat
from game.boat.goals import GOALS
from game.boat.presenter.advice import adviser
from game.boat.presenter.phone import BoatPhone
from game.boat.presenter.presenter import BoatPresenter
from game.boat.review.commentator import BoatCommentator
from game.boat.review.judge import BoatJudge
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.cards import IDENTITIES, BoatCard, BoatCards, BoatOptions
from game.boat.rules.events import CardsDealt
from game.boat.rules.follow_ups import BoatFollowUps
from game.boat.rules.legal import AT_ONCE
from game.boat.rules.opening import BoatSetup
from game.boat.rules.talk import TALK_STEPS
from game.boat.study_command import STUDY
from game.boat.summary import SUMMARIES
from game.boat.words.hints import explain
from game.boat.words.narrator import Narrator
from game.boat.words.rulebook import RULEBOOK
from game.boat.words.standings import standings
from game.review.reviewer import Reviewer
from game.spec import GameSpec, Roles

SPEC = GameSpec(
    id="boat",
    table_sizes=range(5, 6),
    rules=BoatRules,
    card_format=BoatCardFormat(BoatCards, BoatCard),
    options=BoatOptions,
    setup=BoatSetup,
    roster=ROSTER,
    narrator=Narrator,
    presenter=BoatPresenter,
    explain_hint=explain,
    rulebook=RULEBOOK,
    standings=standings,
    option_steps={"island_days": range(1, 11)},
    is_talk=lambda view: view.step in TALK_STEPS,
    has_speeches=True,
    has_narrator=True,
    is_at_once=lambda view: view.step in AT_ONCE,
    follow_ups=BoatFollowUps(),
    adviser=adviser,
    phone=BoatPhone,
    achievements=ACHIEVEMENTS,
    roles=Roles(
        IDENTITIES,
        dealt=lambda events: {e.seat: e.identity for e in events if isinstance(e, CardsDealt)},
        setup=lambda identities: BoatSetup(identity=tuple(identities)),
    ),
    summaries=SUMMARIES,
    reviewer=Reviewer(BoatJudge(), BoatCommentator),
    goals=GOALS,
    commands={"study": STUDY},
)
