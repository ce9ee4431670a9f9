"""The bots of The Moral Boat, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from game.boat.bots.context import BoatSituation, Context, Skill
from game.boat.bots.own_claims import say
from game.boat.bots.plain_player import PlainPlayer
from game.boat.bots.quick_choice import habitual_move
from game.boat.bots.searched_choice import considered_choice
from game.boat.bots.silent_players import MotleyPlayer
from game.boat.bots.speaker import LONGEST_SPEECH, next_statement, speakers
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.rules.evidence import CITATIONS
from game.boat.rules.talk import KINDS, TALK_STEPS, kinds_in, unstressed
from game.bots.bot import Choice, Roster
from game.engine.moves import Move

Voice: TypeAlias = Callable[[Context], Move | None]

EASY = Skill(whim=0.3, weighs_words=0.0, courts_death=False, lapses=0.25, candour=0.4, meekness=5.0)
NORMAL = Skill(whim=0.25, weighs_words=0.5)
HARD = Skill(whim=0.02, worlds=192)
QUICK = HARD._replace(worlds=24)
"""The hard bot on a smaller budget, for tests and rough measurements."""


@dataclass(frozen=True)
class BoatBot:
    skill: Skill
    voice: Voice = next_statement

    def choose(self, situation: BoatSituation) -> Choice:
        if len(situation.legal) == 1:
            return Choice(situation.legal[0], "forced")
        context = Context(situation, self.skill)
        return considered_choice(context) if self.skill.worlds else Choice(habitual_move(context))

    def talk(self, situation: BoatSituation) -> Move | None:
        return self.voice(Context(situation, self.skill))


def _silence(context: Context) -> None:
    return None


def _babble(context: Context) -> Move | None:
    """One to three statements in its turn, drawn with no regard for the truth."""
    view, rng = context.view, context.situation.rng()
    spoken = sum(said.seat == context.seat for said in view.statements[view.speech_start :])
    if view.step not in TALK_STEPS or view.to_act != context.seat:
        return None
    if spoken > context.roll("babble") * LONGEST_SPEECH:
        return None
    name = rng.choice(kinds_in(view.step, context.situation.rules.options.clues))
    kind = KINDS[name]
    sayable = [word for word in kind.words if word not in (*CITATIONS, "why")]
    words = [rng.choice(sayable)] if sayable else []
    others = [seat for seat in view.alive if seat != context.seat]
    return say(name, *words, seats=(rng.choice(others),) if kind.form.numbers[1] else ())


ROSTER = Roster(
    bots={
        "easy": BoatBot(EASY),
        "normal": BoatBot(NORMAL),
        "hard": BoatBot(HARD),
        "quick": BoatBot(QUICK),
        "deaf": BoatBot(QUICK._replace(hears=False)),
        "silent": BoatBot(NORMAL, voice=_silence),
        "liar": BoatBot(NORMAL, voice=_babble),
        "motley": MotleyPlayer(),
        "plain": PlainPlayer(),
    },
    characters=tuple(TEMPERAMENTS),
    speakers=speakers,
)


def _with_no_tell(voice: Voice, context: Context) -> Move | None:
    line = voice(context)
    return line and unstressed(line)


def without_tells(roster: Roster) -> Roster:
    """For measuring what `hard` gains by having no tell of its own."""
    bots = {
        name: replace(bot, voice=partial(_with_no_tell, bot.voice))
        if isinstance(bot, BoatBot)
        else bot
        for name, bot in roster.bots.items()
    }
    return replace(roster, bots=bots)
