"""The half of the set-up screen that chooses the cards and the rules."""

from functools import partial

from game.reading.problems import shortened
from game.words.catalogue import Catalogue
from game.words.phrases import translated
from scenes.menu.table_draft import TableDraft
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Callback
from scenes.stage.layout import Box, cut_bottom, inset
from scenes.widgets.buttons import HEIGHT, button, choice
from scenes.widgets.page import draw_picture

SMALLEST_PICTURE = 120


def draw_rules(
    ui: Canvas, box: Box, draft: TableDraft, length: str, show_options: Callback
) -> None:
    words = ui.words
    options, rest = cut_bottom(box, HEIGHT, 14)
    role, rest = cut_bottom(rest, HEIGHT, 14) if draft.offers_role else (None, rest)
    about, rest = cut_bottom(rest, 130 * ui.text_scale, 14)
    preset, rest = cut_bottom(rest, HEIGHT, 14)
    pack, picture = cut_bottom(rest, HEIGHT, 20)
    if picture.h >= SMALLEST_PICTURE:
        draw_picture(ui, draft.game.id, inset(picture, 3))
    _draw_pack(ui, pack, draft)
    names = {key: words.printed(each.name) for key, each in draft.presets.items()}
    label = words("setup.preset")
    choice(ui, "setup.preset", preset, names, draft.choice.preset, draft.choose_preset, label=label)
    ui.text(_about(draft, words, length), inset(about, 8, 0), 24, theme.FOAM, ellipsis=True)
    if role is not None:
        _draw_role(ui, role, draft)
    more = words("setup.options_changed" if draft.choice.options else "setup.options")
    button(ui, "setup.options", options, more, show_options, icon="common/icons/gear")


def _draw_pack(ui: Canvas, box: Box, draft: TableDraft) -> None:
    words = ui.words
    names: dict[str | None, str] = {None: words("packs.standard")}
    for id, pack in draft.packs.items():
        name = words.printed(pack.name)
        names[id] = name if pack.cards else words("packs.broken", name=name)
    tip = words.printed(draft.pack.text) if draft.pack else ""
    choice(ui, "setup.pack", box, names, draft.choice.pack, draft.choose_pack, tooltip=tip)


def _draw_role(ui: Canvas, box: Box, draft: TableDraft) -> None:
    cards, words = draft.cards, ui.words
    roles: dict[str | None, str] = {None: words("setup.any_role")}
    roles.update(draft.game.role_names(cards, words).items())
    change = partial(setattr, draft, "role")
    choice(ui, "setup.role", box, roles, draft.role, change, label=words("setup.role"))


def _about(draft: TableDraft, words: Catalogue, length: str) -> str:
    if draft.pack and draft.pack.problems:
        problem = draft.pack.problems[0]
        return f"{words(f'problem.{problem.kind}')}\n{shortened(translated(problem.cause, words))}"
    about = words.printed(draft.preset.text)
    return f"{about}\n{length}" if length else about
