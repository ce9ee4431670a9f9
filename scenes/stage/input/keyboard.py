"""What a key press means whatever the layout, and which keys are held with it."""

import pygame

_CHORD_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
MODIFIERS = frozenset(
    (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI)
)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)

_OTHER_SCRIPTS = range(0x370, 0x1E00)  # from Greek and Cyrillic to Thai, Georgian and Khmer


def latin_key(event: pygame.Event) -> int:
    """The key, except that a letter of another script is the Latin one printed beside it.

    Latin layouts such as AZERTY and Dvorak go by their own letters, wherever those are.
    """
    if event.key in _OTHER_SCRIPTS:
        place = getattr(event, "scancode", 0)
        if pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
            return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)


def is_chord(event: pygame.Event) -> bool:
    """Alt, Ctrl or Cmd is held, so the key is probably meant for the system."""
    return bool(event.mod & _CHORD_KEYS) or event.key in MODIFIERS


def is_shortcut(event: pygame.Event, key: int) -> bool:
    """Ctrl or Cmd with this key and no other. Windows reports AltGr as Ctrl with Alt."""
    others = pygame.KMOD_ALT | pygame.KMOD_SHIFT
    return is_chord(event) and not event.mod & others and latin_key(event) == key


def is_alt_enter(event: pygame.Event) -> bool:
    return event.key in ENTER and bool(event.mod & pygame.KMOD_ALT)
