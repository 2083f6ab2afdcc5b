#!/usr/bin/env python3
"""Measures the window with a large base of made-up games: indexing, the next start, searches, writes and memory.

Opening ends when the first game's players stand in the title, so an earlier release can be timed as well.
"""

import argparse
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from window import Window, environment_in, started


def wait_for(has_happened: Callable[[], bool], interval: float) -> None:
    deadline = time.monotonic() + 600
    while not has_happened():
        if time.monotonic() > deadline:
            raise SystemExit("The base was not shown in ten minutes.")
        time.sleep(interval)


def wait_until_idle(window: Window) -> None:
    before = -1.0
    while (now := window.cpu_seconds()) - before > 0.02:
        before = now
        time.sleep(2)


def tell_memory(window: Window) -> None:
    # The engine is analysing, and fills its hash table.
    time.sleep(10)
    print(f"memory then: {window.resident_mebibytes()} MiB, at its peak {window.peak_mebibytes()} MiB")


def has_title(window: Window, words: str) -> bool:
    search = ["xdotool", "search", "--all", "--pid", str(window.pid), "--name", words]
    return subprocess.run(search, stdout=subprocess.DEVNULL, check=False).returncode == 0


def time_opening(program: Path, home: Path, base: Path) -> None:
    # A first start builds endgame tables.
    with started(str(program), home) as window:
        wait_until_idle(window)
    start = time.monotonic()
    with started(str(program), home, str(base)) as window:
        wait_for(lambda: has_title(window, base.stem), interval=0.2)
        print(f"first opening: {time.monotonic() - start:.1f} s ({window.cpu_seconds():.1f} s of CPU)")
        tell_memory(window)


def time_next_start(program: Path, home: Path, base: Path) -> None:
    start = time.monotonic()
    with started(str(program), home, str(base)) as window:
        wait_for(lambda: "Flushing" in window.log.read_text().partition("Listed")[2], interval=0.01)
        print(f"next start, until the list is drawn: {time.monotonic() - start:.2f} s")
        tell_memory(window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", nargs="?", type=Path, default=Path("build"), help="the folder of a release build")
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--earlier", type=Path, help="the program of an earlier release, to time its opening too")
    options = parser.parse_args()
    program = options.build / "bin/shashki"
    with tempfile.TemporaryDirectory() as folder:
        base, home = Path(folder, "games.pdn"), Path(folder, "home")
        subprocess.run([options.build / "test-bin/make_base", base, str(options.games)], check=True)
        print(f"{options.games:,} games in {base.stat().st_size >> 20} MiB")
        if options.earlier:
            print(f"\n{options.earlier}")
            time_opening(options.earlier, Path(folder, "earlier"), base)
        print(f"\n{program}")
        time_opening(program, home, base)
        print(f"index: {sum(file.stat().st_size for file in (home / 'index').iterdir()) >> 20} MiB")
        for _ in range(3):
            time_next_start(program, home, base)
        print("\nwithin one run", flush=True)
        timer = options.build / "test-bin/time_base"
        subprocess.run([timer, base, "--preparing"], env=environment_in(Path(folder, "preparing")), check=True)
        subprocess.run([timer, base], env=environment_in(Path(folder, "fresh")), check=True)


if __name__ == "__main__":
    main()
