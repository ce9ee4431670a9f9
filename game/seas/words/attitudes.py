"""A bot's standing towards a person, in words."""

from dataclasses import dataclass

from game.engine.seats import Seat
from game.seas.bots.standing import Deed, Ledger, Mood, Standing
from game.seas.words.narrator import Narrator

MOST_DEEDS = 3


@dataclass(frozen=True, slots=True)
class Attitude:
    mood: Mood
    brief: str
    """The main cause, in a few words."""
    heading: str
    deeds: tuple[str, ...]
    effect: str

    @property
    def picture(self) -> str:
        return f"seas/effects/{self.mood}"

    @property
    def lines(self) -> list[str]:
        return [self.heading, *self.deeds, self.effect]


def attitude(
    ledger: Ledger, bot: Seat, person: Seat, say: Narrator, *, named: bool = False
) -> Attitude | None:
    """None while it is neutral. The person is "you", unless the screen is shared and `named`."""
    standing = ledger.standing(bot, person)
    if standing.cause is None:
        return None
    words, names = say.words, {"bot": say.names[bot], "name": say.names[person]}
    return Attitude(
        standing.mood,
        words(f"seas_talk.standing.{'named' if named else 'you'}.{standing.cause}", **names),
        words(f"seas_talk.standing.mood.{standing.mood}", **names),
        tuple(_told(deed, say) for deed in standing.deeds[:MOST_DEEDS]),
        words(f"seas_talk.standing.effect.{_effect(standing)}", **names),
    )


def _told(deed: Deed, say: Narrator) -> str:
    return say.words(
        f"seas_talk.standing.deed.{deed.cause if deed.card else 'gift'}",
        name=say.names[deed.by],
        to=say.names[deed.to],
        card=say.card(deed.card) if deed.card else "",
        number=deed.round + 1,
    )


def _effect(standing: Standing) -> str:
    if standing.has("cheated") or standing.has("liar"):
        return "distrust"
    if standing.score < 0:
        return "worse"
    return "favour" if standing.has("helped") else "better"
