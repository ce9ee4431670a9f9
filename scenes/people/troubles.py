"""The profiles and results that cannot be read, and what to tell the player of them."""

from dataclasses import dataclass

from game.files.challenges.stars import Stars
from game.files.profiles import list_profiles, trouble_with
from game.files.results import count_unreadable_results
from game.paths import user_folder
from game.words.catalogue import Catalogue

_MOST_NAMED = 2


@dataclass(frozen=True)
class Troubles:
    damaged: dict[str, str]
    """Names, by profile id."""
    newer: dict[str, str]
    stars: list[str]
    results: int

    @property
    def count(self) -> int:
        return len(self.damaged) + len(self.newer) + len(self.stars) + self.results

    def explained(self, words: Catalogue) -> str:
        people = [words("people.unreadable.profile", name=name) for name in self.damaged.values()]
        people += [words("people.unreadable.newer", name=name) for name in self.newer.values()]
        people += [words("people.unreadable.stars", name=name) for name in self.stars]
        results = [words("people.unreadable.results", count=self.results)] if self.results else []
        folder = words("people.unreadable.folder", path=user_folder())
        return "\n\n".join([*people[:_MOST_NAMED], *results, folder])


def find_troubles(language: str) -> Troubles:
    everyone = list_profiles(language)
    damaged, newer = (
        {each.id: each.name for each in everyone if trouble_with(each.id) == trouble}
        for trouble in ("damaged", "newer")
    )
    stars = [each.name for each in everyone if Stars(each.id).is_damaged]
    return Troubles(damaged, newer, stars, count_unreadable_results())
