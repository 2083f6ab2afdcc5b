#!/usr/bin/env python3
"""Retakes the pictures of the manual from the real window, in both languages.

    xvfb-run -s "-screen 0 1920x1080x24" scripts/pictures.py [PICTURE...]

Needs openbox, xdotool and ImageMagick. The players are made up, and their games are played by the weak levels.
"""

import argparse
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random

from window import Window, environment_in, opened

MANUAL = Path(__file__).resolve().parent.parent / "docs/manual"
PLAY, ANALYSE, BOOKS, TRAIN = range(4)
START = "W:W21-32:B1-12"
OPENING = "c3-d4 f6-g5 g3-h4 b6-a5 h4:f6 g7:e5:c3 d2:b4 a5:c3 b2:d4 h8-g7 h2-g3 g7-f6 a1-b2 a7-b6"
GAME = """[Event "{event}"]
[White "{names[0]}"]
[Black "{names[1]}"]
[Result "0-1"]
1. c3-b4 b6-a5 2. b2-c3 h6-g5 3. g3-f4 (3. g3-h4 {{{aside}}}) 3... g5-h4 4. b4-c5 {{[%cal Gc3d4] {comment}}} d6:b4
5. a3:c5 g7-h6 6. c3-d4 f6-e5 7. d4:f6 e7:g5 8. c1-b2 c7-b6 9. d2-c3 b6:d4 10. c3:e5 f8-e7 11. b2-c3 d8-c7
12. a1-b2 c7-b6 13. e1-d2 h8-g7 14. h2-g3 e7-d6 15. e5:c7 b6:d8 16. b2-a3 a7-b6 17. c3-d4 d8-e7 18. d4-e5 e7-f6
19. d2-c3 f6:d4:b2 20. a3:c1 a5-b4 21. c1-b2 b4-a3 22. b2-c3 b8-a7 23. c3-d4 a3-b2 0-1"""
NAMES = {
    "en": ["Orlov A.", "Sokolova M.", "Belov D.", "Zaitseva K.", "Volkov I.", "Lebedeva O.", "Morozov P."],
    "ru": ["Орлов А.", "Соколова М.", "Белов Д.", "Зайцева К.", "Волков И.", "Лебедева О.", "Морозов П."],
}
WORDS = {
    "en": {
        "event": "Club championship",
        "set": "Two for one",
        "aside": "Also possible.",
        "comment": "White plants a wedge, and will support it from d4.",
        "page": "White: king e1, men a3, c3. Black: b6, h6. Black to move.\n\n"
        "1... b6-a5 A rare move! 2. c3-d4 (or 2. a3-b4)\n",
    },
    "ru": {
        "event": "Первенство клуба",
        "set": "Две за одну",
        "aside": "Возможно и так.",
        "comment": "Белые ставят кол и собираются подкрепить его с d4.",
        "page": "Белые: дамка e1, простые a3, c3. Чёрные: b6, h6. Ход чёрных.\n\n"
        "1... b6-a5 Редкий ход! 2. c3-d4 (или 2. a3-b4)\n",
    },
}

Files = Mapping[str, Mapping[str, object]]


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout.strip()


class Studio:
    """Runs the programs in one language. It waits by the work that the window does, so a busy machine will do."""

    def __init__(self, program: str, language: str, scratch: Path, tables: Path) -> None:
        self.program, self.language, self.scratch, self.tables = program, language, scratch, tables
        self.names, self.words = NAMES[language], WORDS[language]
        self.window = Window(0, Path())

    @contextmanager
    def showing(
        self, place: int, files: Files, *arguments: str, size: tuple[int, int] = (1100, 720), **chosen: object
    ) -> Iterator[None]:
        """`size` is that of the window, or of the dialog that the arguments open. `chosen` are settings."""
        # A user who has had a window before is not greeted.
        settings = {"language": self.language, "appearance": "light", "windowGeometry": "", "animation": "off"}
        files = {"settings.json": {**settings, "place": place, "analysisOn": False, **chosen}, **files}
        with opened(self.program, files, *arguments, tables=self.tables) as self.window:
            self.wait()
            xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", *size)
            self.do("mousemove", 1910, 1070)
            yield

    def wait(self, most_work: float = 3) -> None:
        """Until the window has been idle for a second, or has used so many seconds of the processor."""
        limit, idle = self.window.cpu_seconds() + most_work, 0
        while idle < 20 and self.window.cpu_seconds() < limit:
            idle = 0 if self.window.is_working() else idle + 1
            time.sleep(0.05)

    def do(self, *words: object) -> None:
        xdotool(*words)
        self.wait()

    def click(self, x: int, y: int) -> None:
        self.do("mousemove", "--window", xdotool("getactivewindow"), x, y, "click", 1, "mousemove", 1910, 1070)

    def shoot(self, name: str) -> None:
        """With few colours, as the pictures are compiled in."""
        path = MANUAL / self.language / "images" / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        small = ["-bordercolor", "gray", "-border", "1", "+dither", "-colors", "96", "-strip", "-quality", "90"]
        window = xdotool("getactivewindow")
        taken = subprocess.run(["import", "-silent", "-window", window, "ppm:-"], check=True, capture_output=True)
        subprocess.run(["convert", "-", *small, f"PNG8:{path}"], check=True, input=taken.stdout)

    def file(self, name: str, text: str) -> str:
        path = self.scratch / name
        path.write_text(text, encoding="utf-8")
        return str(path)

    def tab(self, plies: int) -> Files:
        game = GAME.format(names=self.names, **self.words)
        return {"open/analysis-1.json": {"game": game, "current": [0] * plies}}

    def base(self) -> str:
        games = club_games(self.program, self.scratch)
        text = games.format(names=self.names, event=self.words["event"])
        return self.file(f"{self.words['event']}.pdn", text)


def run_cli(program: str, home: Path, *words: object) -> None:
    subprocess.run([f"{program}-cli", *map(str, words)], check=True, capture_output=True, env=environment_in(home))


@cache
def club_games(program: str, scratch: Path) -> str:
    """The first of the names plays the others. It is a template with the fields of GAME."""
    (scratch / "start.txt").write_text(START)
    games = []
    for rival in 1, 2, 3:
        players = ["--first", "name=@0 level=6 book=varied", "--second", f"name=@{rival} level=6 book=varied"]
        options = ["--openings", scratch / "start.txt", "--games", 14, "--seed", rival, "--pdn", scratch / "club.pdn"]
        run_cli(program, scratch, "match", *players, *options)
    for number, game in enumerate((scratch / "club.pdn").read_text().split("[Event ")[1:]):
        tags = "".join(re.findall(r'\[(?:White|Black|Result) ".*"\]\n', game))
        moves = re.sub(r"\{[^}]*\}", "", game.partition("\n\n")[2])
        games.append(f'[Event "{{event}}"]\n[Date "{2023 + number % 4}.03.{1 + number % 20:02}"]\n{tags}\n{moves}')
    return re.sub(r"@(\d)", r"{names[\1]}", "".join(games))


def game_in_play() -> Files:
    setup = {
        "mode": "computer",
        "colour": "white",
        "strength": {"by": "level", "level": 3, "milliseconds": 1000, "depth": 8},
        "clocks": [{"seconds": 600, "increment": 0}] * 2,
        "drawRules": "standard",
        "help": "coach",
        "start": START,
    }
    clocks = [600_000, 600_000]
    played = []
    for ply, move in enumerate(OPENING.split()):
        clocks[ply % 2] -= 1000 * (2 + ply * 3 % 11)
        played.append({"move": move, "clocks": clocks.copy()})
    game = {"setup": setup, "person": "white", "clocks": clocks, "moves": played, "played": len(played)}
    return {"open/play-1.json": game}


# Each of these stops, by its `yield`, at what the picture of that name shows.
Scene = Callable[[Studio], Iterator[None]]


def first_game(studio: Studio) -> Iterator[None]:
    with studio.showing(PLAY, game_in_play()):
        studio.do("key", "ctrl+u", "ctrl+h")
        yield


def playing(studio: Studio) -> Iterator[None]:
    with studio.showing(PLAY, {}):
        studio.do("key", "ctrl+n")
        yield


def why_did_i_lose(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, studio.tab(0)):
        xdotool("key", "ctrl+r")
        studio.wait(most_work=60)
        yield


def ten_minutes(studio: Studio) -> Iterator[None]:
    with studio.showing(TRAIN, {}):
        yield


def enter_a_game(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, studio.tab(7)):
        yield


def engine(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, studio.tab(6), size=(1366, 720)):
        studio.do("key", "ctrl+l")
        yield


def ending(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, {}, "--fen", "W:Wa3,c3,e3,f4,h4:Bc5,d6,f6,h6,e7"):
        studio.do("key", "ctrl+l")
        yield


def bases(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, {}, studio.base(), gameFilters={"player": studio.names[1]}):
        yield


def opponent(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, {}, studio.base(), opponent={"filter": {"name": studio.names[0]}, "colour": "black"}):
        studio.do("key", "ctrl+3")
        studio.do("key", "alt+6")
        yield


def openings(studio: Studio) -> Iterator[None]:
    with studio.showing(BOOKS, {}):
        studio.do("key", "alt+2")
        studio.do("type", "cd4 ba5 dc5")
        studio.do("key", "Down", "Return")
        yield


def from_a_book(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, {}, studio.file("page.txt", studio.words["page"]), size=(1000, 330)):
        yield


def printing(studio: Studio) -> Iterator[None]:
    with studio.showing(ANALYSE, studio.tab(0)):
        studio.do("key", "ctrl+p")
        yield


def coach(studio: Studio) -> Iterator[None]:
    exercise = '[Solver "White"]\n[FEN "W:Wf2,a3,e3,d4:Bb6,d6,g7,h8"]\n1. d4-c5 d6:b4 2. a3:c5:a7 1-0\n'
    with studio.showing(TRAIN, {}, exerciseFile=studio.file(f"{studio.words['set']}.pdn", exercise)):
        studio.click(835, 688)
        yield


def results(studio: Studio) -> Iterator[None]:
    random = Random(1)
    files = []
    for pupil, name in enumerate(studio.names):
        tries = random.choices(["solved", "helped", "failed", "looked"], [8, 1, 2, 1], k=8)
        answers = [{"id": f"e{task}", "firstTry": each, "solved": each != "looked"} for task, each in enumerate(tries)]
        handed_in = {"format": "shashki-results", "version": 1, "pupilId": f"p{pupil}", "pupil": name}
        handed_in |= {"set": studio.words["set"], "day": "2026-10-05", "answers": answers}
        files.append(studio.file(f"pupil{pupil}.json", json.dumps(handed_in)))
    with studio.showing(TRAIN, {}, *files, size=(900, 440)):
        yield


SCENES: list[Scene] = [first_game, why_did_i_lose, ten_minutes, enter_a_game, opponent, ending, coach, results]
SCENES += [playing, engine, bases, openings, from_a_book, printing]


def main() -> None:
    scenes = {scene.__name__.replace("_", "-"): scene for scene in SCENES}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pictures", nargs="*", metavar="PICTURE", help=f"only these, of: {', '.join(scenes)}")
    parser.add_argument("--language", choices=NAMES, help="only this one")
    parser.add_argument("--program", default="build/bin/shashki")
    parser.add_argument("--tables", type=Path, help="a folder of six-piece tables, so that none is built")
    options = parser.parse_args()
    if unknown := set(options.pictures) - set(scenes):
        parser.error(f"no such picture: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(["openbox"]) as manager:
        try:
            while subprocess.run(["xdotool", "get_num_desktops"], check=False, capture_output=True).returncode:
                time.sleep(0.1)
            scratch = Path(folder)
            if options.tables:
                (scratch / "tables").symlink_to(options.tables.resolve())
            else:
                run_cli(options.program, scratch, "tables", "build", "--pieces", 6)
            for language in [options.language] if options.language else NAMES:
                studio = Studio(options.program, language, scratch, scratch / "tables")
                for name in options.pictures or scenes:
                    for _ in scenes[name](studio):
                        studio.shoot(name)
        finally:
            manager.terminate()


if __name__ == "__main__":
    main()
