#!/usr/bin/env python3
"""Writes the game's sounds beside this file. Each is a sum of dying sine waves."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050


class Partial(NamedTuple):
    start: float  # seconds
    pitch: float  # hertz
    decay: float  # seconds in which it falls to 1/e
    level: float


def knock(start: float, pitch: float, level: float) -> list[Partial]:
    """Wood on wood: overtones that are no multiples of the pitch, the higher the shorter."""
    modes = [(0.42, 0.022, 0.6), (1, 0.016, 1), (1.83, 0.010, 0.7), (3.1, 0.006, 0.5), (5.3, 0.003, 0.35)]
    return [Partial(start, pitch * ratio, decay, level * share) for ratio, decay, share in modes]


def chime(start: float, pitch: float, level: float) -> list[Partial]:
    return [Partial(start, pitch, 0.11, level), Partial(start, 2 * pitch, 0.05, level / 4)]


def amplitude(partial: Partial, time: float) -> float:
    age = time - partial.start
    if age < 0:
        return 0
    attack = min(1, age / 0.001)
    return partial.level * attack * math.exp(-age / partial.decay) * math.sin(math.tau * partial.pitch * age)


def write(name: str, partials: list[Partial]) -> None:
    length = max(partial.start + 7 * partial.decay for partial in partials)
    samples = [sum(amplitude(partial, n / RATE) for partial in partials) for n in range(int(length * RATE))]
    with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(32767 * sample)) for sample in samples))


if __name__ == "__main__":
    write("move", knock(0, 480, 0.13))
    write("capture", knock(0, 690, 0.13) + knock(0.035, 520, 0.09))
    write("crown", chime(0.04, 784, 0.07) + chime(0.12, 1175, 0.07))
    write("game-end", chime(0.25, 659, 0.08) + chime(0.39, 523, 0.08) + chime(0.53, 784, 0.08))
    write("low-time", chime(0, 988, 0.09) + chime(0.16, 988, 0.09))
