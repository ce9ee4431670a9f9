"""One try at a challenge: its deal, its verdict, and in a puzzle the rivals' replies."""

from msgspec.structs import replace

from game.engine.match import AnyMatch, Match
from game.engine.moves import CALL, PASS, Move
from game.engine.seats import Seat
from game.files.challenges.challenge import Challenge
from game.files.challenges.checking import solved
from game.files.challenges.verdict import Verdict, judge
from game.files.games import cards_of
from game.files.scenarios import play_scenario, scenario_rules, scenario_setup
from game.reading.card_format import Cards


def deal(challenge: Challenge, seed: int, cards: Cards | None = None) -> AnyMatch:
    """A puzzle is always the same. A game keeps its set-up and opening, and rolls anew.

    Raises BadValueError.
    """
    scenario = challenge.scenario
    if challenge.kind == "game" and not challenge.opening:
        return Match.begin(scenario_rules(scenario, cards), seed, setup=scenario_setup(scenario))
    opened = play_scenario(replace(scenario, moves=scenario.moves[: challenge.opening]), cards)
    return Match(opened.rules, seed, opened.entries) if challenge.kind == "game" else opened


class Attempt:
    def __init__(self, challenge: Challenge, match: AnyMatch) -> None:
        """Raises BadValueError for a puzzle whose moves do not solve it."""
        self.challenge = challenge
        self._match = match
        self._solution: list[tuple[Seat, Move]] = []
        if challenge.kind == "puzzle":
            entries = solved(challenge, cards_of(match.rules)).entries
            self._solution = [(entry.seat, entry.move) for entry in entries]

    @property
    def has_strayed(self) -> bool:
        """From the one way to solve a puzzle."""
        made = [(e.seat, e.move) for e in self._match.entries if e.move != CALL]
        return bool(self._solution) and made != self._solution[: len(made)]

    def verdict(self) -> Verdict:
        """A wrong move in a puzzle is played out to the end of the player's turn.

        It loses even if the dice are kind, since the puzzle asks for a sure win.
        """
        match = self._match
        verdict = judge(self.challenge, match)
        passed_on = match.to_act != self.challenge.seat
        if passed_on and self.has_strayed:
            return replace(verdict, outcome="lost")
        return verdict

    def reply(self) -> tuple[Seat, Move] | None:
        """In a puzzle that is still open, the move that the player is not asked for."""
        match, seat = self._match, self.challenge.seat
        if match.to_act != seat:
            return self._solution[len(match.entries)]
        return (seat, PASS) if list(match.legal) == [PASS] else None
