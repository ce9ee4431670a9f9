#!/usr/bin/env bash
# The Windows build, on Linux. Needs wine, micromamba and uv.
#   wine.sh            build dist/windows/Saltdeck and its archive
#   wine.sh run ARGS   start the built exe
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
tools=${SALTDECK_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/saltdeck-wine}
export WINEPREFIX=$tools/prefix WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree=;mshtml='
# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8

need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null || {
            echo "wine.sh: $tool is not installed (see docs/building.md)" >&2
            exit 1
        }
    done
}

# Python under Wine hangs unless its standard streams are pipes.
windows() { : | wine "$@" 2>&1 | cat; }

set_up_wine() {
    [ -f "$WINEPREFIX/ready" ] && return
    mkdir -p "$tools"
    windows winecfg -v win10
    touch "$WINEPREFIX/ready"
}

# Windows 10 has this library and Wine 8 does not. resvg takes its random numbers from it.
add_random_source() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$library" ] && return
    need x86_64-w64-mingw32-ld
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$tools/random.def"
    x86_64-w64-mingw32-ld --dll --entry 0 --output "$library" "$tools/random.def"
}

build() {
    local python=$tools/python
    [ -f "$python/python.exe" ] || micromamba create --yes --quiet --prefix "$python" \
        --platform win-64 --override-channels --channel conda-forge python=3.11
    cd "$root"
    uv pip install --quiet --target "$python/Lib/site-packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
        --requirements pyproject.toml --group build
    export WINEPATH="Z:$python;Z:$python/Library/bin"
    windows "$python/python.exe" .packaging/archive.py --dist dist/windows
}

case ${1:-build} in
build)
    need wine micromamba uv
    set_up_wine
    build
    ;;
run)
    need wine
    set_up_wine
    add_random_source
    windows "$root/dist/windows/Saltdeck/Saltdeck.exe" "${@:2}"
    ;;
*) echo "usage: wine.sh [build | run ARGS...]" >&2 && exit 2 ;;
esac
