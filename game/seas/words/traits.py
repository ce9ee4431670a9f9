"""What a ship does, as its card says it."""

from dataclasses import dataclass

from game.seas.rules.cards import ShipCard
from game.words.catalogue import Catalogue


@dataclass(frozen=True, slots=True)
class Trait:
    """One thing a ship does. A middling card shows only the traits that have a figure."""

    icon: str
    phrase: str
    figure: str | None = None


def traits(ship: ShipCard, words: Catalogue) -> list[Trait]:
    steps = "1" if ship.reach == 1 else f"1–{ship.reach}"
    reach = Trait("icons/reach", words("seas_faces.reach", count=ship.reach), steps)
    if ship.kind == "merchant":
        rerolls = words("seas_faces.rerolls", count=ship.rerolls, number=ship.number)
        # Two dice never total less than 2, so the smallest merchants never roll again.
        again = [Trait("icons/reroll", rerolls, f"×{ship.rerolls}")]
        pay = Trait("coin", words("seas_faces.earns"))
        return [reach, pay, *(again if ship.rerolls and ship.number > 2 else [])]
    if ship.kind == "pirate":
        chance = f"{ship.fuel_chance:.0%}"
        certain = {0.0: "seas_faces.fuel_never", 1.0: "seas_faces.fuel_always"}
        fuel = words(certain.get(ship.fuel_chance, "seas_faces.fuel"), chance=chance)
        raids = Trait("icons/skull", words("seas_faces.raids"))
        return [reach, Trait("icons/fuel", fuel, chance), raids]
    sinks = Trait("icons/cannon", words("seas_faces.sinks"), "×1")
    return [reach, sinks, Trait("icons/anchor", words("seas_faces.guards"))]
