"""What two dice and some rerolls can be expected to bring."""

from collections.abc import Callable
from functools import cache

TWO_DICE = {total: (6 - abs(7 - total)) / 36 for total in range(2, 13)}


def roll_worth(number: int, rerolls: int, payoff: Callable[[int], float]) -> float:
    """The expected payoff of a merchant's roll, with its further rerolls used at their best."""
    again = roll_worth(number, rerolls - 1, payoff) if rerolls else float("-inf")
    return sum(
        chance * (max(payoff(total), again) if total < number else payoff(total))
        for total, chance in TWO_DICE.items()
    )


@cache
def income(number: int, rerolls: int) -> float:
    return roll_worth(number, rerolls, float)


@cache
def chance_to_earn(number: int, rerolls: int, coins: int) -> float:
    return roll_worth(number, rerolls, lambda total: total >= coins)
