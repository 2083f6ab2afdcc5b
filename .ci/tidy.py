"""Runs clang-tidy over a finished unity build: one unit a folder, several at a time.

A unit is skipped if it has passed before with the same tool, settings, flags and included files.
The record of that lies outside the checkout and holds no paths, so a fresh clone profits too.
"""

import argparse
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shashki-ci" / "tidy"


@dataclass(frozen=True)
class Unit:
    source: Path
    command: str
    inputs: list[Path]
    """Every file that the compiler read."""
    own_sources: set[Path]
    """Those of them that are our .cpp files."""


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def project_sources() -> set[Path]:
    names = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.cpp")
    return {ROOT / name for name in names.split("\0") if name and (ROOT / name).exists()}


def recorded_inputs(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source, which is itself the first of those files."""
    inputs = {}
    for record in output_of("ninja", "-C", build, "-t", "deps").strip().split("\n\n"):
        if files := [Path(os.path.normpath(build / line.strip())) for line in record.splitlines()[1:]]:
            inputs[files[0]] = files
    return inputs


def find_units(build: Path, sources: set[Path]) -> list[Unit]:
    """The units that hold our code, the largest first so that the cores finish together."""
    inputs = recorded_inputs(build)
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"])
        files = inputs.get(source, [])
        if own_sources := sources.intersection(files):
            units.append(Unit(source, entry["command"], files, own_sources))
    return sorted(units, key=lambda unit: -sum(file.stat().st_size for file in unit.own_sources))


def digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(os.fsencode(ROOT), b"")).hexdigest()


@functools.cache
def file_digest(file: Path) -> str:
    return digest(file.read_bytes())


def flags_of(unit: Unit) -> list[str]:
    """Without the precompiled header, which clang cannot read and which would hide a missing include."""
    words = shlex.split(unit.command)
    dropped = {"-include", "-o", "-c"}
    return [word for before, word in zip(words, words[1:]) if dropped.isdisjoint({before, word})]


def check(unit: Unit, tool_version: str) -> bool:
    files = [Path(__file__), ROOT / ".clang-tidy", *unit.inputs]
    stamp = PASSED / digest("\n".join([tool_version, unit.command, *map(file_digest, files)]).encode())
    name = Path(os.path.commonpath(list(unit.own_sources))).relative_to(ROOT)
    if stamp.exists():
        print(f"{name}: unchanged", flush=True)
        return True

    began = time.monotonic()
    result = subprocess.run(
        ["clang-tidy", "--quiet", unit.source, "--", *flags_of(unit)], capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        print(f"{name}: FAILED\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"{name}: passed in {time.monotonic() - began:.0f} s", flush=True)
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("folders", type=Path, nargs="*", help="check only these, such as engine/rules")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    folders = [folder.resolve() for folder in arguments.folders] or [ROOT]

    sources = {source for source in project_sources() if any(map(source.is_relative_to, folders))}
    units = find_units(build, sources)
    unbuilt = sources.difference(*(unit.own_sources for unit in units))
    for source in sorted(unbuilt):
        print(f"{source.relative_to(ROOT)}: FAILED: it is not part of the build, so it cannot be checked")

    PASSED.mkdir(parents=True, exist_ok=True)
    tool_version = output_of("clang-tidy", "--version").strip().splitlines()[0]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lambda unit: check(unit, tool_version), units))
    return 0 if all(passed) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
