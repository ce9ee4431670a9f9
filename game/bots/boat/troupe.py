"""The bots of The Moral Boat, by name."""

from collections.abc import Callable
from dataclasses import dataclass

from game.boat.talk import KINDS, TALK_STEPS, kinds_in
from game.bots.boat.habits import habitual_move
from game.bots.boat.judgement import considered_choice
from game.bots.boat.mind import BoatSituation, Mind, Wits
from game.bots.boat.speaker import LONGEST_SPEECH, next_statement, speakers
from game.bots.boat.story import say
from game.bots.boat.temperament import TEMPERAMENTS
from game.bots.bot import Choice, Troupe
from game.engine.moves import Move

EASY = Wits(whim=0.3, weighs_words=0.0, courts_death=False, lapses=0.35, candour=0.6, meekness=5.0)
NORMAL = Wits(whim=0.3, weighs_words=0.5)
HARD = Wits(whim=0.02, worlds=240)
QUICK = HARD._replace(worlds=40)
"""The hard bot on the smaller budget at which it is measured."""


@dataclass(frozen=True)
class Passenger:
    wits: Wits
    voice: Callable[[Mind], Move | None] = next_statement

    def choose(self, situation: BoatSituation) -> Choice:
        if len(situation.legal) == 1:
            return Choice(situation.legal[0], "forced")
        mind = Mind(situation, self.wits)
        return considered_choice(mind) if self.wits.worlds else Choice(habitual_move(mind))

    def talk(self, situation: BoatSituation) -> Move | None:
        return self.voice(Mind(situation, self.wits))


def _babble(mind: Mind) -> Move | None:
    """One to three statements in its turn, drawn with no regard for the truth."""
    view, rng = mind.view, mind.situation.rng()
    spoken = sum(said.seat == mind.seat for said in view.statements[view.speech_start :])
    if view.step not in TALK_STEPS or view.to_act != mind.seat:
        return None
    if spoken > mind.roll("babble") * LONGEST_SPEECH:
        return None
    name = rng.choice(kinds_in(view.step))
    kind = KINDS[name]
    words = [rng.choice(kind.words)] if kind.words else []
    others = [seat for seat in view.alive if seat != mind.seat]
    return say(name, *words, seats=(rng.choice(others),) if kind.form.numbers[1] else ())


TROUPE = Troupe(
    bots={
        "easy": Passenger(EASY),
        "normal": Passenger(NORMAL),
        "hard": Passenger(HARD),
        "quick": Passenger(QUICK),
        "deaf": Passenger(QUICK._replace(hears=False)),
        "silent": Passenger(NORMAL, voice=lambda mind: None),
        "liar": Passenger(NORMAL, voice=_babble),
    },
    characters=tuple(TEMPERAMENTS),
    speakers=speakers,
)
