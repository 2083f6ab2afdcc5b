#!/usr/bin/env python3
"""Measures the window: time to appear, frames a second during a search, and what it uses when idle.

A frame is one of Qt's flushes of the window to the display, which it logs with the time.
"""

import argparse
import statistics
import time

from window import Window, opened, press

# The computer searches until it is told to move, and a move's animation lasts 0.625 s.
SETTINGS = {
    "animation": "slow",
    "newGame": {
        "mode": "computer",
        "colour": "white",
        "strength": {"by": "depth", "level": 10, "milliseconds": 1000, "depth": 60},
        "drawRules": "standard",
        "start": "W:W21-32:B1-12",
    },
}


def seconds_to_appear(program: str) -> float:
    start = time.monotonic()
    with opened(program, {"settings.json": SETTINGS}):
        return time.monotonic() - start


def frames_a_second(window: Window) -> float:
    """Plays a move, and counts frames in the last half second of its animation."""
    press("ctrl+z", then_wait=0.2)
    press("slash", "c", "d", "4", "Return", then_wait=1)
    times = window.frame_times()
    last = [moment for moment in times if moment > times[-1] - 0.5]
    return (len(last) - 1) / (last[-1] - last[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", default="build/bin/shashki")
    program = parser.parse_args().program
    print(f"appears in {statistics.median(seconds_to_appear(program) for _ in range(3)):.2f} s")
    with opened(program, {"settings.json": SETTINGS}) as window:
        time.sleep(1.5)
        print(f"{statistics.median(frames_a_second(window) for _ in range(3)):.0f} frames/s during a search")
        press("space", then_wait=1)
        press("h", then_wait=2)
        before = window.cpu_seconds()
        time.sleep(5)
        print(f"idle for 5 s: {window.cpu_seconds() - before:.2f} s of CPU, {window.resident_mebibytes()} MiB")


if __name__ == "__main__":
    main()
