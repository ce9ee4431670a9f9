"""Playing a challenge's solution, to see that it is one."""

from game.engine.errors import BadValueError
from game.engine.match import AnyMatch
from game.files.challenges.challenge import Challenge, Conditions
from game.files.challenges.verdict import Verdict, judge
from game.files.games import find_game
from game.files.scenarios import begin_scenario, play_moves, play_scenario
from game.goals import Standing
from game.reading.card_format import Cards
from game.words.phrases import phrase


def play_solution(challenge: Challenge, cards: Cards | None = None) -> tuple[AnyMatch, Verdict]:
    """As far as the move that decides it. Raises BadValueError for a move that cannot be made."""
    match = begin_scenario(challenge.scenario, cards)
    moves = play_moves(match, challenge.scenario.moves)
    for _ in range(challenge.opening):
        next(moves)
    verdict = judge(challenge, match)
    if verdict.outcome != "open":
        raise BadValueError(phrase("cause.challenge.decided"), "challenge", "goal")
    for _ in moves:
        if (verdict := judge(challenge, match)).outcome != "open":
            break
    return match, verdict


def solved(challenge: Challenge, cards: Cards | None = None) -> AnyMatch:
    """The match as its solution meets the goal. Raises BadValueError if it does not."""
    match, verdict = play_solution(challenge, cards)
    if verdict.outcome != "met":
        missed = _missed(challenge.goal, verdict.goal)
        made = len(match.entries) - 1
        raise BadValueError(phrase("cause.challenge.unsolved", made=made, missed=missed), "moves")
    return match


def check_challenge(challenge: Challenge, cards: Cards | None = None) -> None:
    """Raises BadValueError unless its moves meet the goal, and any answer is the only one."""
    goals = find_game(challenge.game).goals
    if challenge.kind == "question" and goals.check_question:
        match = play_scenario(challenge.scenario, cards)
        try:
            goals.check_question(challenge.question, match)
        except BadValueError as error:
            raise error.under("challenge", "question") from error
        return
    match = solved(challenge, cards)
    if made_after := challenge.scenario.moves[len(match.entries) - 1 :]:
        cause = phrase("cause.challenge.after_the_end", move=made_after[0])
        raise BadValueError(cause, "moves", len(match.entries) - 1)
    if challenge.kind == "puzzle" and goals.check_puzzle:
        goals.check_puzzle(challenge.goal, match, challenge.seat, challenge.opening)


def _missed(conditions: Conditions, standings: tuple[Standing, ...]) -> str:
    """By their names in the file, which read the same in any language."""
    pairs = zip(conditions, standings, strict=True)
    return ", ".join(name for name, part in pairs if not part.holds)
