"""The rulebook as Markdown. `python -m game.cli.rules_page` writes it under docs/."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from game.files.games import GAMES, built_in_cards
from game.paths import ASSETS
from game.words.catalogue import FALLBACK_LANGUAGE, Catalogue, languages, load_catalogue
from game.words.rulebook import Topic


def page_path(language: str) -> Path:
    name = "rules.md" if language == FALLBACK_LANGUAGE else f"rules.{language}.md"
    return ASSETS.parent / "docs" / name


def markdown(words: Catalogue) -> str:
    source = f"`assets/locales/{words.language}.rulebook.yaml`"
    blocks = [
        f"# {words('rulebook.title')}",
        words("rulebook.generated", source=source, command="`python -m game.cli.rules_page`"),
    ]
    for game in GAMES.values():
        blocks.append(f"## {words(f'game.{game.id}')}")
        for topic in filter(None, [game.rulebook.briefing, *game.rulebook.topics]):
            blocks += _section(topic, words)
        if game.rulebook.prints_cards:
            cards = game.card_format.entries(built_in_cards(game.id))
            blocks += [f"### {words('rulebook.gallery')}", _card_list(cards, words)]
    return "\n\n".join(blocks) + "\n"


def _section(topic: Topic, words: Catalogue) -> Iterator[str]:
    yield f"### {topic.title(words)}"
    for paragraph in topic.paragraphs(words):
        yield f"**{paragraph.heading}**\\\n" * bool(paragraph.heading) + paragraph.body


def _card_list(cards: Iterable[Any], words: Catalogue) -> str:
    return "\n".join(
        f"- **{words.printed(card.name)}** · {words.printed(card.text)}" for card in cards
    )


def main() -> None:
    for language in languages():
        page_path(language).write_text(markdown(load_catalogue(language)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
