"""Runs clang-tidy over the sources of a finished build.

Most of its time goes into Qt's headers, so the folders of each part of the project are checked as one unit.
Folders that do not compile together, as when two use the same private name, are checked apart.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PARTS = ["app", "engine", "tests/app", "tests/engine", "cli", "tests/cli", "tests/support"]
"""The slowest first, so that the cores finish together."""
ALONE = re.compile(r"_fuzzer\.cpp$|core_main\.cpp$")
"""Files whose entry point would clash with another's."""


@dataclass
class Unit:
    sources: list[Path] = field(default_factory=list)
    flags: dict[str, str] = field(default_factory=dict)
    """By name, as a macro can have one value only."""


def project_sources() -> set[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.cpp"]
    names = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return {ROOT / name for name in names.split("\0") if name and (ROOT / name).exists()}


def compiled_with(file: Path) -> list[Path]:
    """The file, or those that it includes if it is a unity file."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text(encoding="utf-8"))]


def flags_of(command: str) -> dict[str, str]:
    """Only those that say how to read the code. Warnings are left to the compiler."""
    words = shlex.split(command.replace(" -isystem ", " -isystem"))
    return {word.split("=")[0]: word for word in words if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC"))}


def unit_name(source: Path) -> str:
    name = source.relative_to(ROOT).as_posix()
    return name if ALONE.search(name) else next((part for part in PARTS if name.startswith(part + "/")), name)


def find_units(build: Path, sources: set[Path]) -> dict[str, Unit]:
    units = {part: Unit() for part in PARTS}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        for source in compiled_with(Path(entry["file"])):
            if source in sources:
                unit = units.setdefault(unit_name(source), Unit())
                unit.sources.append(source)
                unit.flags.update(flags_of(entry["command"]))
    return {name: unit for name, unit in units.items() if unit.sources}


def check(name: str, unit: Unit, build: Path) -> bool:
    joined = build / f"tidy_{name.replace('/', '_')}.cxx"
    joined.write_text("".join(f'#include "{source}"\n' for source in unit.sources), encoding="utf-8")
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(joined), "--", *unit.flags.values()]
    began = time.monotonic()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    folders = sorted({source.parent for source in unit.sources})
    # After a clash of names clang-tidy may crash before it has reported anything.
    if ("[clang-diagnostic-error]" in result.stdout or result.returncode < 0) and len(folders) > 1:
        halves = [folders[::2], folders[1::2]]
        parts = [Unit([source for source in unit.sources if source.parent in half], unit.flags) for half in halves]
        return all([check(f"{name}.{number}", part, build) for number, part in enumerate(parts, 1)])
    if result.returncode != 0:
        print(f"{name}: FAILED\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"{name}: passed in {time.monotonic() - began:.0f} s", flush=True)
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
    unbuilt = sources.difference(*(unit.sources for unit in units.values()))
    for source in sorted(unbuilt):
        print(f"{source.relative_to(ROOT)}: FAILED: it is not part of the build, so it cannot be checked")

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lambda name: check(name, units[name], build), units))
    return 0 if all(passed) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
