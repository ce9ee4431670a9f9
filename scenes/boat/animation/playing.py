"""An event being announced, part by part."""

from functools import partial

from game.boat.words.announcements import Announcement, announce
from game.boat.words.narrator import Narrator
from game.engine.events import PublicEvent
from game.table.playback import Beat
from scenes.boat.animation import timing
from scenes.stage.motion import Motion, linear
from scenes.stage.sound import Speaker


def parts_of(beat: Beat, narrator: Narrator) -> tuple[Announcement, ...]:
    """A secret has one too, for a replay to show."""
    event = beat.event
    if isinstance(event, PublicEvent):
        told = announce(event, beat.before, beat.after, narrator, beat.story)
        return told.parts if told else ()
    if not timing.seconds_for(event):
        return ()
    title = narrator.words("boat.title.secret")
    return (Announcement(title, narrator.tell(event) or "", "secret"),)


class Playing:
    """In a game being played, only a public event is. A part stays until the next is asked for."""

    def __init__(self, beat: Beat, narrator: Narrator, motion: Motion, sound: Speaker) -> None:
        self.beat, self.event = beat, beat.event
        self.parts = parts_of(beat, narrator)
        self.index = -1
        self._words, self._motion, self._sound = narrator.words, motion, sound

    @property
    def part(self) -> Announcement:
        return self.parts[self.index]

    @property
    def time(self) -> float:
        """From 0 to 1 in each part. With reduced motion it is at its end from the start."""
        return self._tween.value

    @property
    def has_struck(self) -> bool:
        return self.time >= timing.STRIKE

    def between(self, start: float, end: float) -> float:
        return min(1.0, max(0.0, (self.time - start) / (end - start)))

    def next_part(self) -> bool:
        """Start it, if there is one."""
        if self.index + 1 == len(self.parts):
            return False
        self.index += 1
        seconds = timing.part_seconds(self.event, self.part)
        self._motion.stir()
        self._tween = self._motion.play(seconds, ease=linear)
        for share, name in timing.cues(self.event, self.part):
            self._motion.play(seconds * share, partial(self._sound.play, name))
        return True

    def follow_language(self, narrator: Narrator) -> None:
        if narrator.words is not self._words:
            self._words, self.parts = narrator.words, parts_of(self.beat, narrator)
