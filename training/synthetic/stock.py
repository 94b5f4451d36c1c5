"""Draws many scenes on all cores. Each batch has a seed of its own, so the cores do not change the result."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2

from .chance import Chance
from .lettering import Lettering
from .own_diagrams import own_diagram
from .scenes import Scene, Supplies, random_scene
from .textures import Textures

BATCH = 5000
"""So many scenes share their textures and their diagrams."""


def draw_batch(index: int, seed: int, count: int, fonts: Path, command: Path, folder: Path) -> None:
    cv2.setNumThreads(1)
    chance, lettering = Chance(f"scenes {seed} {index}"), Lettering(fonts)
    size = min(BATCH, count - index * BATCH)
    diagrams = [own_diagram(chance, command) for _ in range(1 + size // 50)]
    supplies = Supplies(lettering, Textures(chance, lettering, 8 + size // 16), diagrams)
    scenes = [random_scene(chance, supplies) for _ in range(size)]
    (folder / f"{index:04}.pickle").write_bytes(pickle.dumps(scenes))


def draw_scenes(seed: int, count: int, fonts: Path, command: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.pickle"):
        old.unlink()
    draw = partial(draw_batch, seed=seed, count=count, fonts=fonts, command=command, folder=folder)
    with ProcessPoolExecutor() as pool:
        list(pool.map(draw, range(-(-count // BATCH))))


def load_scenes(folder: Path) -> list[Scene]:
    return [scene for file in sorted(folder.glob("*.pickle")) for scene in pickle.loads(file.read_bytes())]
