#!/usr/bin/env python3
"""Tells whether the players of some games erred more often where `analyze --replies` says that few replies hold."""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

FIRST_PLY, LAST_PLY = 10, 60
CLASSES = ("one reply holds", "up to a third", "up to two thirds", "more than two thirds")


class Game(NamedTuple):
    start: list[str]
    moves: list[str]
    result: str


class Verdict(NamedTuple):
    """Of a move that was played. The shares are its player's."""

    win: float
    loss: float
    replies: int
    holding: int
    mover_won: bool


def read_games(cli: str, path: Path) -> list[Game]:
    with tempfile.TemporaryDirectory() as folder:
        clean = Path(folder, "clean.pdn")
        subprocess.run([cli, "pdn", "convert", path, clean], capture_output=True, check=False)
        texts = re.split(r"\n\n(?=\[)", clean.read_text(encoding="utf-8"))
    games = []
    for text in texts:
        tags = dict(re.findall(r'^\[(\w+) "(.*)"\]$', text, re.MULTILINE))
        body, removed = re.sub(r"^[\[%].*$|\{[^}]*\}", "", text, flags=re.MULTILINE), 1
        while removed:
            body, removed = re.subn(r"\([^()]*\)", "", body)
        moves = re.findall(r"[a-h][1-8](?:[-:][a-h][1-8])+", body)
        games.append(Game(["--fen", tags["FEN"]] if "FEN" in tags else [], moves, tags.get("Result", "*")))
    return games


def judge(cli: str, nodes: int, game: Game) -> list[Verdict]:
    white_begins = not game.start or game.start[1].startswith("W")
    verdicts = []
    for ply in range(FIRST_PLY, min(LAST_PLY, len(game.moves))):
        command = [cli, "analyze", *game.start, "--moves", " ".join(game.moves[:ply]), "--only", game.moves[ply]]
        command += ["--nodes", str(nodes), "--hash", "4", "--replies", "--json"]
        line = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["lines"][0]
        won = game.result == ("1-0" if (ply % 2 == 0) == white_begins else "0-1")
        verdicts.append(Verdict(line["wdl"][0], line["wdl"][2], line["replies"], line["holding"], won))
    return verdicts


def class_of(verdict: Verdict) -> str:
    if verdict.holding == 1:
        return CLASSES[0]
    return CLASSES[1 + (3 * verdict.holding - 1) // verdict.replies]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--cli", default="build/bin/shashki-cli")
    parser.add_argument("--nodes", type=int, default=200_000)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    games = [game for path in options.files for game in read_games(options.cli, path)]

    choices, errors, lost = Counter[str](), Counter[str](), Counter[str]()
    with ThreadPoolExecutor(options.jobs) as pool:
        for verdicts in pool.map(lambda game: judge(options.cli, options.nodes, game), games):
            for move, reply in zip(verdicts, verdicts[1:]):
                # Only where there was a choice, and neither side was in trouble yet.
                if move.replies > 1 and move.holding > 0 and max(move.win, move.loss) < 0.25:
                    choices[class_of(move)] += 1
                    errors[class_of(move)] += reply.loss >= 0.75
                    lost[class_of(move)] += move.mover_won
    print(f"{len(games)} games")
    for name in CLASSES:
        print(f"{name}: {choices[name]} choices, {errors[name]} losing replies, {lost[name]} in games that were lost")


if __name__ == "__main__":
    main()
