"""A puzzle in words: its question, its premises, and the rules that bear on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.boat.puzzles.puzzle import SEAT_MARK
from game.boat.puzzles.solving import Solving
from game.boat.rules.cards import IDENTITIES, PLOTS, RELATIONS
from game.boat.rules.claims import FACTUAL
from game.boat.rules.events import Dawned, Said
from game.boat.words.narrator import Narrator
from game.boat.words.speech import plain_claim

_CREW = tuple(card for card in IDENTITIES if card != "old_man")
_FEUD = ("killer", "avenger")


@dataclass(frozen=True, slots=True)
class PuzzleWords:
    solving: Solving
    narrator: Narrator

    def question(self) -> str:
        words = self.narrator.words
        asked = (
            words(f"deduction.ask.{subject}", count=count, number=self._number(count))
            if subject in ("liar", "married")
            else words("deduction.ask.card", card=self.narrator.card(subject))
            for subject, count in self.solving.parts
        )
        return "\n".join(asked)

    def speech(self, said: Said) -> str:
        """A character's turn of phrase might blur a claim, or a call that a premise rests on."""
        narrator = self.narrator
        if said.kind == "vote":
            return narrator.words("deduction.call", who=narrator.people(said.seats))
        if said.kind in FACTUAL:
            return plain_claim(narrator.words, narrator.rules.cards, narrator.names, said)
        return narrator.speech(said)

    def line(self, line: Said | Dawned) -> str:
        """With its speaker or its tally."""
        if isinstance(line, Dawned):
            return self.narrator.lines([line])[0]
        name = self.narrator.names[line.seat]
        return self.narrator.words("boat.tell.said", name=name, speech=self.speech(line))

    def subject(self, subject: str) -> str:
        key = f"deduction.row.{subject}"
        return (
            self.narrator.words(key) if key in self.narrator.words else self.narrator.card(subject)
        )

    def answer(self) -> str:
        """As it is ticked."""
        parts = (
            self.narrator.words(
                "deduction.answer_part",
                subject=self.subject(subject),
                names=self.narrator.people(self.solving.ticked(subject)),
            )
            for subject, _ in self.solving.parts
        )
        return " · ".join(parts)

    def steps(self) -> list[str]:
        names, printed = self.narrator.names, self.narrator.words.printed
        return [SEAT_MARK.sub(lambda m: names[int(m[1])], printed(s)) for s in self.solving.steps]

    def premises(self) -> Iterator[str]:
        words, premises = self.narrator.words, self.solving.premises
        if premises.liars:
            yield words("deduction.premise.liars", number=self._number(premises.liars))
        elif premises.liars == 0:
            yield words("deduction.premise.no_liars")
        for key in "truthful", "lied", "always_lie":
            for group in getattr(premises, key):
                who = (
                    words(f"deduction.group.{group}")
                    if group in ("married", "stranger")
                    else words("deduction.group.card", card=self.narrator.card(group))
                )
                yield words(f"deduction.premise.{key}", who=who)
        yield from (words(f"deduction.premise.{each}") for each in premises.ballots)

    def rules(self) -> list[str]:
        """Chosen by what is on show, so that the choice tells no more than the record does."""
        record, topics = self.solving.record, _topics(self.solving)
        inspected = [said for said in record.claims if said.kind == "saw"]
        ballots = self.solving.premises.ballots
        open_tally = any(dawn.tally for dawn in record.dawns)
        counted = bool(record.dawns) and bool(open_tally or ballots or "voted" in topics)
        peaceful = any(not dawn.dead for dawn in record.dawns[:1])
        wanted = {
            "first_vote": counted,
            "second_vote": len(record.dawns) == 2,
            "two_places": peaceful and len(record.dawns) == 2,
            "peaceful": peaceful or "disciple" in topics,
            "nanny": counted and "identity" in topics,
            "free_vote": counted and not {"cast", "not_self"} <= set(ballots),
            "feud": "feud" in topics,
            "sleep": "clue" in topics,
            "watching": "clue" in topics,
            "unwatched": "clue" in topics,
            "identities": "identity" in topics,
            "inspection": bool(inspected),
            "late_inspection": any(set(said.names) - set(IDENTITIES) for said in inspected),
            "couple": "marriage" in topics,
            "plots": "plot" in topics,
            "lies": True,
        }
        words, old_man = self.narrator.words, self.narrator.names[record.old_man]
        return [words(f"deduction.rule.{key}", old_man=old_man) for key in wanted if wanted[key]]

    def _number(self, count: int) -> str:
        return self.narrator.words(f"boat_speech.number.{count}")


def pencil_rows(solving: Solving) -> list[str]:
    """The subjects worth marking, besides those of the question."""
    topics, asked = _topics(solving), [subject for subject, _ in solving.parts]
    rows = [
        "liar",
        *(["married"] if "marriage" in topics else []),
        *(_CREW if "identity" in topics else []),
        *(_FEUD if "feud" in topics else []),
    ]
    return [subject for subject in rows if subject not in asked]


def _topics(solving: Solving) -> set[str]:
    """Every card, premise and kind of claim that comes up, and the topics that they belong to."""
    premises, claims = solving.premises, solving.record.claims
    named = {
        *(word for said in claims for word in (said.kind, *said.names)),
        *(subject for subject, _ in solving.parts),
        *premises.truthful,
        *premises.lied,
        *premises.always_lie,
        *premises.ballots,
    }
    members = {
        "identity": (*IDENTITIES, "saw", "disciple"),
        "marriage": (*RELATIONS, *PLOTS, "married", "not_spouse", "with_spouse"),
        "plot": PLOTS,
        "feud": (*_FEUD, "blank", "clue"),
    }
    return named | {topic for topic, words in members.items() if named.intersection(words)}
