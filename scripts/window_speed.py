#!/usr/bin/env python3
"""Measures the window: time to appear, frames a second during a search, and what it uses when idle.

Needs Linux, xdotool and an X display with a window manager. A frame is one of Qt's flushes of the
window to the display, which it logs with the time.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

# The computer searches until it is told to move, and a move's animation lasts 0.625 s.
SETTINGS = {
    "version": 1,
    "animation": "slow",
    "newGame": {
        "mode": "computer",
        "colour": "white",
        "strength": {"by": "depth", "level": 10, "milliseconds": 1000, "depth": 60},
        "drawRules": "standard",
        "start": "W:W21-32:B1-12",
    },
}


class Window(NamedTuple):
    pid: int
    log: Path

    def frame_times(self) -> list[float]:
        return [float(line.split()[0]) for line in self.log.read_text().splitlines() if "Flushing" in line]

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def resident_mebibytes(self) -> int:
        return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) // 1024


@contextmanager
def opened(program: str) -> Iterator[Window]:
    """Starts the program in a new home folder, and waits for its first frame."""
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "settings.json")
        settings.write_text(json.dumps(SETTINGS))
        environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {
            "HOME": home,
            "SHASHKI_HOME": home,
            "QT_FORCE_STDERR_LOGGING": "1",
            "QT_LOGGING_RULES": "qt.widgets.painting.info=true",
            "QT_MESSAGE_PATTERN": "%{time process} %{message}",
        }
        log = Path(home, "log")
        with log.open("w") as output, subprocess.Popen([program], env=environment, stderr=output) as process:
            try:
                window = Window(process.pid, log)
                while not window.frame_times():
                    if process.poll() is not None:
                        raise SystemExit(f"{program} showed no window:\n{log.read_text()}")
                    time.sleep(0.01)
                yield window
            finally:
                process.kill()


def press(*keys: str, then_wait: float) -> None:
    subprocess.run(["xdotool", "key", *keys], check=True)
    time.sleep(then_wait)


def seconds_to_appear(program: str) -> float:
    start = time.monotonic()
    with opened(program):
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
    with opened(program) as window:
        time.sleep(1.5)
        print(f"{statistics.median(frames_a_second(window) for _ in range(3)):.0f} frames/s during a search")
        press("space", then_wait=1)
        press("h", then_wait=2)
        before = window.cpu_seconds()
        time.sleep(5)
        print(f"idle for 5 s: {window.cpu_seconds() - before:.2f} s of CPU, {window.resident_mebibytes()} MiB")


if __name__ == "__main__":
    main()
