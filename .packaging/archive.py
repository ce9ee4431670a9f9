"""Build Saltdeck for this system and pack it for download."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import identity
import notices
from contents import ROOT

MIB = 2**20
MOST_TO_DOWNLOAD = 60 * MIB
MOST_ON_DISK = 120 * MIB

# For each system: its name, the folder that players get, and the executable inside that.
SYSTEM, APP, EXECUTABLE = {
    "win32": ("windows", "Saltdeck", "Saltdeck.exe"),
    "darwin": ("macos", "Saltdeck.app", "Contents/MacOS/Saltdeck"),
}.get(sys.platform, ("linux", "saltdeck", "saltdeck"))


def freeze(dist: Path, instead: Path | None = None) -> Path:
    """Run build.spec, on the app or on another script. Returns the built folder."""
    work = ROOT / "build" / SYSTEM / (instead.stem if instead else "app")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    command += [f"--distpath={dist}", f"--workpath={work}", str(ROOT / "build.spec")]
    if instead:
        command += ["--", f"--instead={instead}"]
    if subprocess.run(command).returncode:
        raise SystemExit("The build failed: PyInstaller says why above.")
    return dist / APP


def pack(app: Path) -> Path:
    processor = platform.machine().lower().replace("amd64", "x86_64")
    stem = app.with_name(f"{identity.NAME}-{identity.version()}-{SYSTEM}-{processor}")
    if SYSTEM == "macos":
        # Python's zip writer would break the bundle's links, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, app.parent, app.name))


def size_on_disk(app: Path) -> int:
    return sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir())


def faults(app: Path, archive: Path) -> list[str]:
    """Why this build should not be released."""
    found = [
        f"{library} is bundled without its licence: add it in .packaging/notices.py"
        for library in notices.uncovered(path.name for path in app.rglob("*"))
    ]
    if archive.stat().st_size > MOST_TO_DOWNLOAD:
        found.append(f"the download is over {MOST_TO_DOWNLOAD // MIB} MiB")
    if size_on_disk(app) > MOST_ON_DISK:
        found.append(f"the folder is over {MOST_ON_DISK // MIB} MiB")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the results go")
    app = freeze(parser.parse_args().dist.resolve())
    archive = pack(app)
    print(f"{app.name}: {size_on_disk(app) / MIB:.1f} MiB on disk")
    print(f"{archive.name}: {archive.stat().st_size / MIB:.1f} MiB to download")
    if found := faults(app, archive):
        raise SystemExit("\n".join(f"Not fit to release: {fault}" for fault in found))


if __name__ == "__main__":
    main()
