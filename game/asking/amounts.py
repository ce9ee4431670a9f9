"""A number within a question, with the options that raise and lower it."""

from collections.abc import Callable

from game.asking.ask import Amount, Option
from game.asking.presenter import D, Question
from game.words.catalogue import Catalogue

STRIDE = 5
STEPS = {"amount.less5": -STRIDE, "amount.less": -1, "amount.more": 1, "amount.more5": STRIDE}


def add_amount(
    question: Question[D], words: Catalogue, amount: Amount, draft_with: Callable[[int], D]
) -> None:
    question.ask.amount = amount
    for id, step in STEPS.items():
        value = min(amount.most, max(amount.least, amount.value + step))
        reason = "amount.most" if step > 0 else "amount.least"
        why_not = words(reason, count=value) if value == amount.value else ""
        label = f"{step:+}".replace("-", "−")
        question.add(Option(id, label, "amount", why_not=why_not), draft_with(value))


def press_towards(value: int, wanted: int) -> str | None:
    """None once it is there."""
    gap = wanted - value
    steps = [id for id, step in STEPS.items() if step * gap > 0 and abs(step) <= abs(gap)]
    return max(steps, key=lambda id: abs(STEPS[id]), default=None)
