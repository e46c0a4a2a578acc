"""Whole commands against the floor: a process in which WeasyPrint writes one blank page.

    python benchmarks/speed.py [--runs 5]

Commands take turns with the floor, so that a busy moment slows both. Memory is measured on Linux only.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

FLOOR = [sys.executable, "-c", "import weasyprint; weasyprint.HTML(string='').write_pdf('blank.pdf')"]
# Each command, and the most that it may take as a multiple of the floor.
TARGETS = {
    "--help": 0.3,
    "zones": 3.5,
    "zones --difficulty book": None,
    "roads": 5,
    "deck --cards 120": 9,
    "zones --difficulty book --count 1000 --json": 10,
    "deck --cards 100": None,
    "deck --cards 1000": None,
}


def command(words, run):
    seed = [] if words == "--help" else ["--seed", f"speed-{run}"]
    return [sys.executable, "-m", "chasegen", *words.split(), *seed]


def seconds(arguments):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started


def resident_megabytes(pid):
    """Of a process and all its children, with shared pages counted in each."""
    with contextlib.suppress(OSError):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_megabytes, children))
    return 0


def peak_megabytes(arguments):
    peak = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL) as process,
    ):
        while process.poll() is None:
            peak = max(peak, resident_megabytes(process.pid))
            time.sleep(0.02)
    return peak


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    floors, times = [], {words: [] for words in TARGETS}
    for run in range(parser.parse_args().runs):
        for words in TARGETS:
            floors.append(seconds(FLOOR))
            times[words].append(seconds(command(words, run)))
    floor, took = median(floors), {words: median(each) for words, each in times.items()}
    print(f"The floor is {floor:.2f} s.\n\n| Command | Seconds | × floor | At most |\n|---|---|---|---|")
    for words, target in TARGETS.items():
        print(f"| `chasegen {words}` | {took[words]:.2f} | {took[words] / floor:.2f} | {target or ''} |")
    growth = took["deck --cards 1000"] / took["deck --cards 100"]
    print(f"\n1,000 cards take {growth:.1f}× the time of 100 (at most 10×).")
    if sys.platform == "linux":
        print(f"They peak at {peak_megabytes(command('deck --cards 1000', 0)):.0f} MB in all processes (at most 400).")


if __name__ == "__main__":
    main()
