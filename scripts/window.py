"""Starts the real window and works its keyboard. Needs Linux, xdotool and an X display with a window manager."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple


class Window(NamedTuple):
    pid: int
    log: Path

    def frame_times(self) -> list[float]:
        return [float(line.split()[0]) for line in self.log.read_text().splitlines() if "Flushing" in line]

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def is_working(self) -> bool:
        """Whether any thread runs, or waits for a core."""
        for thread in Path(f"/proc/{self.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):
                if (thread / "stat").read_text().rpartition(")")[2].split()[0] in "RD":
                    return True
        return False

    def resident_mebibytes(self) -> int:
        return self._mebibytes("VmRSS")

    def peak_mebibytes(self) -> int:
        return self._mebibytes("VmHWM")

    def _mebibytes(self, field: str) -> int:
        return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) // 1024


def environment_in(home: Path) -> dict[str, str]:
    """Makes `home` the program's home folder."""
    home.mkdir(exist_ok=True)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return inherited | {"HOME": str(home), "SHASHKI_HOME": str(home)}


@contextmanager
def started(program: str, home: Path, *arguments: str) -> Iterator[Window]:
    """Starts the program, waits for its first frame, and kills it afterwards."""
    environment = environment_in(home) | {
        "QT_FORCE_STDERR_LOGGING": "1",
        "QT_LOGGING_RULES": "qt.widgets.painting.info=true;shashki.bases.info=true",
        "QT_MESSAGE_PATTERN": "%{time process} %{message}",
    }
    log = home / "log"
    command = [program, *arguments]
    with log.open("w") as output, subprocess.Popen(command, env=environment, stderr=output) as process:
        try:
            window = Window(process.pid, log)
            while not window.frame_times():
                if process.poll() is not None:
                    raise SystemExit(f"{program} showed no window:\n{log.read_text()}")
                time.sleep(0.01)
            yield window
        finally:
            process.kill()


@contextmanager
def opened(
    program: str, files: Mapping[str, Mapping[str, object]], *arguments: str, tables: Path | None = None
) -> Iterator[Window]:
    """Starts the program in a new home folder that has these JSON files."""
    with tempfile.TemporaryDirectory() as home:
        if tables:
            Path(home, "tables").symlink_to(tables)
        for name, content in files.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).write_text(json.dumps({"version": 1, **content}))
        with started(program, Path(home), *arguments) as window:
            yield window


def press(*keys: str, then_wait: float) -> None:
    subprocess.run(["xdotool", "key", *keys], check=True)
    time.sleep(then_wait)
