#!/bin/sh
# Sets up chasegen in .venv, with Pango and Python where they are missing, and prints a sample kit.
set -eu
cd "$(dirname "$0")"

has() { command -v "$1" >/dev/null 2>&1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python3.10; do
        if has "$python" && "$python" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
            return 0
        fi
    done
    return 1
}

has_pango() {
    "$python" -c 'import sys; from ctypes.util import find_library as found
sys.exit(not (found("pangoft2-1.0") and found("harfbuzz-subset")))'
}

if ! { find_python && has_pango; }; then
    if [ "$(uname)" = Darwin ]; then
        has brew || { echo "Install Homebrew from https://brew.sh, and run this again." >&2; exit 1; }
        brew install pango python
    elif has apt-get; then
        as_root apt-get update
        as_root apt-get install -y python3 python3-venv libpango-1.0-0 libpangoft2-1.0-0
        # Older releases lack this one, which only makes printing quicker.
        as_root apt-get install -y libharfbuzz-subset0 || true
    elif has dnf; then
        as_root dnf install -y python3 pango
    elif has pacman; then
        as_root pacman -S --needed --noconfirm python pango
    elif has zypper; then
        as_root zypper install -y python3 libpango-1_0-0
    elif has apk; then
        as_root apk add python3 pango harfbuzz-subset
    else
        echo "No known package manager here. If printing fails, install Pango yourself." >&2
    fi
fi
find_python || { echo "chasegen needs Python 3.10 or later. Install it, and run this again." >&2; exit 1; }

"$python" -m venv .venv
.venv/bin/python -m pip install --quiet --editable '.[dev]'
# pip compiles every other package, and each command starts 0.2 s sooner for it.
.venv/bin/python -m compileall -q chasegen
.venv/bin/chasegen zones --seed sample --force
printf '\nTo open chasegen in your browser, run:  .venv/bin/chasegen serve\n'
