# The windowed folder build for the current system. See docs/building.md.
# ruff: noqa: F821  PyInstaller supplies Analysis, EXE and the rest.
import argparse
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH) / ".packaging"))

import contents
import identity
import notices

parser = argparse.ArgumentParser("pyinstaller build.spec --")
parser.add_argument("--instead", type=Path, help="freeze this script in place of the app")
stand_in = parser.parse_args().instead

windows, macos = sys.platform == "win32", sys.platform == "darwin"
linux = not (windows or macos)
name = identity.NAME.lower() if linux else identity.NAME
scratch = Path(workpath)

found = Analysis(
    [str(stand_in or contents.ENTRY_POINT)],
    pathex=[SPECPATH],
    binaries=[] if stand_in else contents.speech_libraries(),
    datas=[] if stand_in else contents.data(),
    hiddenimports=[] if stand_in else contents.modules() + contents.SPEECH_MODULES,
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.needed(found.binaries), contents.needed(found.datas)
if linux:
    binaries = [contents.without_debug_symbols(entry, scratch) for entry in binaries]

licences = scratch / "licences"
notices.collect(licences, [entry[0] for entry in found.pure], [entry[0] for entry in binaries])
if macos:
    datas += Tree(str(licences), prefix="licences")

icon = identity.write_icon(scratch / f"{name}.{'ico' if windows else 'icns' if macos else 'png'}")
version_info = scratch / "version.txt"
version_info.write_text(identity.windows_version_info(identity.version()), encoding="utf-8")

executable = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=name,
    console=False,
    icon=None if linux else str(icon),
    version=str(version_info) if windows else None,
)
folder = COLLECT(executable, binaries, datas, name=name)

if macos:
    BUNDLE(
        folder,
        name=f"{name}.app",
        icon=str(icon),
        bundle_identifier=identity.BUNDLE_IDENTIFIER,
        version=identity.version(),
        info_plist=identity.macos_details(),
    )
else:
    # Beside the executable, where a player sees them.
    shutil.copytree(licences, Path(folder.name) / "licences")
if linux:
    shutil.copytree(Path(SPECPATH) / ".packaging" / "linux", folder.name, dirs_exist_ok=True)
    shutil.copy(icon, folder.name)
    (Path(folder.name) / "version.txt").write_text(f"{identity.version()}\n", encoding="utf-8")
