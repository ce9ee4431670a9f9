"""The real library, through a speech-dispatcher of the test's own that plays into a file."""

import os
import shutil
import subprocess
import tempfile
import time
from array import array
from contextlib import closing
from pathlib import Path

import pytest

from game.files.settings import Settings
from scenes.stage.voice.synthesizer import SystemSynthesizer, choose_voice
from scenes.stage.voice.voice import Voice, speaking_seconds

SAMPLES_A_SECOND = 22_050
CONFIGURATION = """
LogLevel 1
AudioOutputMethod "alsa"
AudioALSADevice "capture"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
CAPTURE = 'pcm.capture {{ type file; slave.pcm "null"; file "{}"; format "raw"; truncate false }}'
LINES = {
    "en": "Night falls on the boat. Everyone, close your eyes, and wait for your name.",
    "zh": "夜幕降临。请大家闭上眼睛，听到自己的名字再睁眼。",
}


def eventually(done, seconds=60):
    deadline = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def captured(monkeypatch):
    if not shutil.which("speech-dispatcher"):
        missing = pytest.fail if os.environ.get("SALTDECK_SPEECH") == "required" else pytest.skip
        missing("speech-dispatcher, with its espeak-ng module, is not installed")
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        sound, socket = folder / "speech.raw", folder / "socket"
        (folder / "speechd.conf").write_text(CONFIGURATION)
        (folder / ".asoundrc").write_text(CAPTURE.format(sound))
        command = ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", socket]
        command += ["-C", folder, "-L", folder, "-P", folder / "pid"]
        own = {"HOME": name, "PATH": os.environ["PATH"]}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, env=own, stdout=quiet, stderr=quiet) as server:
            try:
                eventually(socket.exists)
                monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{socket}")
                yield lambda: b"".join(f.read_bytes() for f in sorted(folder.glob("speech.raw*")))
            finally:
                server.terminate()


def test_each_language_is_spoken_for_about_as_long_as_the_table_waits(captured):
    language = "en"
    voice = Voice(Settings(), lambda: language)
    voice.synthesizer = SystemSynthesizer()
    with closing(voice):
        for language, line in LINES.items():
            before = len(captured())
            voice.hush()
            voice.narrate(line)
            waited = speaking_seconds(line) * SAMPLES_A_SECOND
            eventually(lambda least=before + 2 * 0.6 * waited: len(captured()) > least)
            time.sleep(1)  # for the rest of it, which is written far faster than it would play
            samples = array("h", captured()[before:])
            assert not voice.is_missing, language
            assert max(samples) > 3000
            assert len(samples) < 1.05 * waited


def test_with_no_speech_service_there_is_no_voice_and_no_error():
    voice = Voice(Settings(), lambda: "en")
    voice.synthesizer = SystemSynthesizer()
    with closing(voice):
        eventually(lambda: voice.is_missing)
        voice.narrate("Dawn.")
        assert not voice.narrates and voice.seconds_left == 0


@pytest.mark.parametrize(
    ("tags", "language", "current", "chosen"),
    [
        (["af", "cmn", "en-029", "en-GB", "yue"], "en", 0, 3),
        (["af", "cmn", "cmn-LATN-PINYIN", "yue"], "zh", 0, 2),
        (["en-GB", "en_IN"], "en", 1, 1),
        (["en-US", "zh-HK", "zh_TW", "zh-CN"], "zh", 0, 3),
        (["en-US", "zh-HK"], "zh", 1, None),
    ],
)
def test_a_voice_is_chosen_by_its_language(tags, language, current, chosen):
    assert choose_voice(tags, language, current) == chosen
