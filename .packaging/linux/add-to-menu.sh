#!/bin/sh
# Puts this copy of Saltdeck in your applications menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/saltdeck.desktop"
    # Unlike Exec, Path takes a folder's name without quoting.
    printf 'Path=%s\nExec=env ./saltdeck %%f\nIcon=%s/saltdeck.png\n' "$here" "$here"
} >"$menu/saltdeck.desktop"
echo "Saltdeck is in your menu. To take it out, delete $menu/saltdeck.desktop"
