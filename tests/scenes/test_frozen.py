import os
import subprocess
import sys

import pytest

from scenes.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds set the path")


@pytest.mark.parametrize(
    ("frozen", "original", "seen"),
    [(True, None, "unset"), (True, "/opt/lib", "/opt/lib"), (False, None, "/app/_internal")],
)
def test_other_programs_get_the_library_path_that_the_player_had(
    monkeypatch, frozen, original, seen
):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("PYINSTALLER_RESET_ENVIRONMENT", "0")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app/_internal")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    with pytest.raises(SystemExit):
        main(["--help"])
    shown = subprocess.check_output(["sh", "-c", "echo ${LD_LIBRARY_PATH-unset}"], text=True)
    assert shown.strip() == seen
    assert os.environ["PYINSTALLER_RESET_ENVIRONMENT"] == str(int(frozen))
