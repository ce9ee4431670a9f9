"""A synthesizer that only keeps what it is given, and a player who goes by ear."""

import re

from scenes.stage.input.actions import Action

STOP = "(stop)"


class Recorder:
    def __init__(self, languages=("en", "zh")):
        self.languages = languages
        self.heard = []

    def speaks(self, language, *, by_screen_reader):
        return language in self.languages

    def say(self, utterance):
        self.heard.append(utterance.text)

    def stop(self):
        self.heard.append(STOP)

    def close(self):
        pass


def listen(player, languages=("en", "zh")):
    """Give the app a voice. Returns the list that its words go to."""
    player.app.voice.synthesizer = Recorder(languages)
    return player.app.voice.synthesizer.heard


def hear(player):
    """What has been said since the last call."""
    said = list(player.app.voice.said)
    player.app.voice.said.clear()
    return said


def tab_to(player, wanted, most=90):
    """Press Tab until the voice says something that starts with the pattern."""
    for _ in range(most):
        player.act(Action.NEXT)
        said = player.app.voice.said
        if said and re.match(wanted, said[-1]):
            return True
    return False


def listen_with_times(player):
    """Returns a list of all that is said, each with the game's seconds since this call."""
    app, timed, seconds = player.app, [], [0.0]
    heard, update = listen(player), app.voice.update

    def tick(dt):
        timed.extend((round(seconds[0], 1), text) for text in heard)
        heard.clear()
        seconds[0] += dt
        update(dt)

    app.voice.update = tick
    return timed
