#!/usr/bin/env python3
"""Retakes every picture in docs/images from the real window.

    xvfb-run -s "-screen 0 1920x1080x24" scripts/pictures.py

Needs openbox, xdotool, ImageMagick and pdftoppm.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from window import opened, press

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs/images"
START = "W:W21-32:B1-12"
GAME = """[Event "Engine match"]
[White "Shashki, level 3"]
[Black "Shashki, level 4"]
[Result "0-1"]
{A fight for the centre.} 1. c3-d4 d6-c5 2. b2-c3 f6-g5 (2... c7-d6 {Also common.} 3. c3-b4 b6-a5)
3. c3-b4 {Attacks c5.} g5-h4 4. b4:d6 c7:e5:c3 5. d2:b4 e7-d6 6. e3-d4 b8-c7 7. c1-b2 h6-g5 8. d4-e5 d6:f4
9. g3:e5 b6-a5 10. f2-e3 a5:c3 11. b2:d4 d8-e7 12. d4-c5 g7-f6 13. e5:g7 f8:h6 14. g1-f2 h8-g7 15. e3-d4 g7-f6
16. a3-b4 c7-d6 17. a1-b2 d6-e5 18. b2-c3 e7-d6 19. c5:e7 f6:d8 20. d4:f6 g5:e7 21. c3-d4 d8-c7 22. f2-g3 h4:f2
23. e1:g3 h6-g5 24. b4-c5 g5-h4 25. g3-f4 c7-d6 0-1"""


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout.strip()


def type_line(text: str) -> None:
    xdotool("type", text)
    press("Return", then_wait=2)


@contextmanager
def window(program: str, settings: Mapping[str, object], files: Mapping[str, Mapping[str, object]]) -> Iterator[None]:
    # A user who has had a window before is not greeted.
    usual = {"language": "en", "appearance": "light", "windowGeometry": ""}
    with opened(program, {"settings.json": {**usual, **settings}, **files}):
        time.sleep(1)
        xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", 1180, 820, "mousemove", 1910, 1070)
        time.sleep(3)
        yield


def shoot(name: str) -> None:
    subprocess.run(["import", "-window", xdotool("getactivewindow"), "-strip", IMAGES / name], check=True)


def click(square: str) -> None:
    """On the board of Play, at the size that window() gives it."""
    x, y = 140 + 75 * (ord(square[0]) - ord("a")), 686 - 75 * (int(square[1]) - 1)
    xdotool("mousemove", "--window", xdotool("getactivewindow"), x, y, "click", 1, "mousemove", 1910, 1070)
    time.sleep(1)


def game_in_play(start: str, moves: str) -> dict[str, dict[str, object]]:
    clocks = [300_000, 300_000]
    setup = {
        "mode": "computer",
        "colour": "white",
        "strength": {"by": "level", "level": 6, "milliseconds": 1000, "depth": 8},
        "clocks": [{"seconds": 300, "increment": 0}] * 2,
        "drawRules": "standard",
        "help": "coach",
        "start": start,
    }
    played = []
    for ply, move in enumerate(moves.split()):
        clocks[ply % 2] -= 1000 if ply % 2 else 1000 * (ply * 3 % 11)
        played.append({"move": move, "clocks": clocks.copy()})
    game = {"setup": setup, "person": "white", "clocks": clocks, "moves": played, "played": len(played)}
    return {"open/play-1.json": game}


def save_pdf(path: Path) -> None:
    """From the dialog that shows the pages."""
    press("alt+s", then_wait=2)
    type_line(str(path))
    subprocess.run(["pdftoppm", "-png", "-gray", "-r", "72", "-singlefile", path, path], check=True)


def take_pictures(program: str, scratch: Path) -> None:
    moves = "c3-d4 f6-g5 g3-h4 b6-a5 h4:f6 g7:e5:c3 d2:b4 a5:c3 b2:d4 h8-g7 h2-g3 g7-f6 a1-b2 a7-b6"
    with window(program, {}, game_in_play(START, moves)):
        press("ctrl+u", "ctrl+h", then_wait=2)
        shoot("play.png")

    russian = {"language": "ru", "appearance": "dark", "boardTheme": "slate"}
    with window(program, russian, game_in_play("W:Wa1,f2,h2,Kf8:Bb2,c3,c5,g5,a7,Kb8", "")):
        click("f8")
        click("h6")
        shoot("routes.png")

    with window(program, {"place": 2}, {}):
        xdotool("getactivewindow", "windowsize", 1700, 1000)
        press("alt+2", then_wait=1)
        xdotool("type", "game")
        press(*["Down"] * 7, then_wait=2)
        shoot("books.png")

    match = ["match", "--first", "level=7", "--second", "level=6", "--games", "24", "--movetime", "20", "--pdn", scratch / "match.pdn"]
    subprocess.run([f"{program}-cli", *map(str, match)], check=True, capture_output=True)
    with window(program, {"place": 1}, {"open/analysis-1.json": {"game": GAME, "current": [0] * 5}}):
        xdotool("getactivewindow", "windowsize", 1700, 1000)
        press("ctrl+o", then_wait=2)
        type_line(str(scratch / "match.pdn"))
        press("ctrl+r", then_wait=40)
        shoot("analysis.png")
        press("ctrl+p", then_wait=2)
        save_pdf(scratch / "game.pdf")

    puzzles = json.loads((ROOT / "books/puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    puzzle = next(each for each in puzzles if each["fen"].startswith("W") and len(each["solution"]) == 5)
    due = {**puzzle, "kind": "puzzle", "goal": "win", "due": "2026-01-01", "successes": 0}
    with window(program, {"place": 3}, {"profiles/first/training.json": {"skill": 1, "tried": {}, "repeated": [due]}}):
        press("alt+g", "w", then_wait=2)
        press("alt+e", "Down", then_wait=2)
        save_pdf(scratch / "sheet.pdf")
        press("ctrl+d", "slash", then_wait=1)
        type_line(puzzle["solution"][0])
        shoot("train.png")

    pages = [scratch / "game.pdf.png", scratch / "sheet.pdf.png"]
    subprocess.run(["convert", *pages, "-bordercolor", "gray", "-border", "1", "+append", "-strip", IMAGES / "printed.png"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", nargs="?", default="build/bin/shashki")
    with tempfile.TemporaryDirectory() as scratch, subprocess.Popen(["openbox"]) as manager:
        try:
            time.sleep(1)
            take_pictures(parser.parse_args().program, Path(scratch))
        finally:
            manager.terminate()


if __name__ == "__main__":
    main()
