"""The network that finds boards. It first sees the whole picture, and then each board that it found, closer.

`src/scan/locate.rs` reads its outputs.
"""

import math
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from synthetic.boards import Kind
from synthetic.chance import Chance
from synthetic.pen import Homography, Pixels
from synthetic.scenes import Scene

from .layers import Context, Residual, binary_loss, centred, class_loss, mean_where, step_down
from .network import Batch, Example, Network
from .views import between, mapped, recoloured, rectangle, shaken, side_length, view

SIDE = 160
PLACES = 10
"""The network answers for each place of a grid with so many rows and columns."""
SIZES = range(3, 10)
"""The numbers of rows and of columns that it tells apart."""
CLOSE_MARGIN = 0.15
"""The share of a close view that lies beyond the board on each side."""


class Locator(Network):
    """For each place: is it on a board, where are that board's corners, and how many cells has it?"""

    inputs: ClassVar = ["pixels"]
    outputs: ClassVar = ["board", "corners", "spreads", "columns", "rows"]
    steps = 11_000

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            step_down(3, 16),
            step_down(16, 32),
            step_down(32, 48),
            Residual(48),
            step_down(48, 96),
            Residual(96),
        )
        self.context = Context(96)
        self.trunk = nn.Sequential(Residual(96, dilation=2), Residual(96, dilation=2))
        self.head = nn.Conv2d(96, 13 + 2 * len(SIZES), 1)
        nn.init.zeros_(self.head.weight)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        x = self.stem(centred(pixels))
        x = self.trunk(self.context(x, x.mean((2, 3), keepdim=True)))
        with torch.autocast("cpu", enabled=False):
            board, corners, spreads, columns, rows = self.head(x.float()).split(
                [1, 8, 4, len(SIZES), len(SIZES)], 1
            )
        # Corners are offsets from the place, and spreads are the logarithms of their expected errors.
        return board, corners * 0.1, spreads - 2, columns, rows

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        board, corners, spreads, columns, rows = outputs
        errors = torch.unflatten((corners - batch["corners"]).abs(), 1, (4, 2)).mean(2)
        spreads = spreads.clamp(min=-6)
        return {
            "board": 3 * binary_loss(board[:, 0], batch["board"]),
            "corners": mean_where((errors * torch.exp(-spreads) + spreads + 4).mean(1), batch["weight"]),
            "size": 0.4 * (class_loss(columns, batch["columns"]) + class_loss(rows, batch["rows"])),
        }

    def examples(self, chance: Chance, scenes: list[Scene]) -> list[Example]:
        return [example(chance, chance.choice(scenes)) for _ in range(32)]


def example(chance: Chance, scene: Scene) -> Example:
    picture = recoloured(chance, scene.pixels(), is_wild=chance.happens(0.5))
    window = close_window(chance, scene) if chance.happens(0.5) else wide_window(chance, picture)
    if chance.happens(0.25):
        window = np.roll(window, chance.randrange(4), axis=0)
    if chance.happens(0.3):
        window = window[[1, 0, 3, 2]]
    to_picture = between(rectangle(0, 0, 1, 1), window)
    return {"pixels": view(picture, to_picture, SIDE), **truth(scene, np.linalg.inv(to_picture))}


def wide_window(chance: Chance, picture: Pixels) -> Pixels:
    height, width = picture.shape[:2]
    side = max(width, height) * chance.weighted({1: 5, chance.uniform(0.6, 1): 2, chance.uniform(1, 1.5): 3})
    angle = chance.around(math.pi / 4) if chance.happens(0.12) else 0
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    centre = (width / 2 + chance.gauss(0, side / 16), height / 2 + chance.gauss(0, side / 16))
    return np.asarray(rectangle(-side / 2, -side / 2, side, side) @ turn + centre)


def close_window(chance: Chance, scene: Scene) -> Pixels:
    """The view around a rough guess at the board's corners."""
    guess = rectangle(0, 0, 1, 1)
    if chance.happens(0.4):
        guess = rectangle(
            chance.gauss(0, 0.07), chance.gauss(0, 0.07), chance.gauss(1, 0.1), chance.gauss(1, 0.1)
        )
    guess = shaken(chance, guess, chance.scale(0.005, 0.07))
    corners = mapped(between(rectangle(0, 0, 1, 1), scene.boards[0].corners()), guess)
    inner = rectangle(CLOSE_MARGIN, CLOSE_MARGIN, 1 - 2 * CLOSE_MARGIN, 1 - 2 * CLOSE_MARGIN)
    return mapped(between(inner, corners), rectangle(0, 0, 1, 1))


def truth(scene: Scene, to_view: Homography) -> Example:
    places = (np.mgrid[:PLACES, :PLACES][::-1].transpose(1, 2, 0) + 0.5) / PLACES
    board, weight = np.zeros((2, PLACES, PLACES), np.float32)
    columns, rows = np.full((2, PLACES, PLACES), -1, np.float32)
    offsets = np.zeros((8, PLACES, PLACES), np.float32)
    for placed in scene.boards:
        if placed.board.kind == Kind.DECOY:
            continue
        size = np.array([placed.board.columns, placed.board.rows])
        corners = mapped(to_view, placed.corners())
        reach = np.abs(mapped(np.linalg.inv(to_view @ placed.homography), places) / size - 0.5).max(axis=2)
        board[reach < 0.55] = -1
        is_inside = reach < 0.48
        if np.abs(corners - 0.5).max() > 0.65 or not is_inside.any():
            continue
        corners, is_sideways = upright(corners)
        board[is_inside] = 1
        weight[is_inside] = 0.5 / side_length(corners)
        columns[is_inside], rows[is_inside] = (size[::-1] if is_sideways else size) - SIZES[0]
        offsets[:, is_inside] = (corners - places[is_inside][:, None]).reshape(-1, 8).T
    return {"board": board, "weight": weight, "corners": offsets, "columns": columns, "rows": rows}


def upright(corners: Pixels) -> tuple[Pixels, bool]:
    """The corners clockwise from the top left, and whether the board's rows then run downwards."""
    top, left = corners[1] - corners[0], corners[3] - corners[0]
    is_mirrored = top[0] * left[1] < top[1] * left[0]
    if is_mirrored:
        corners = corners[[1, 0, 3, 2]]

    def uprightness(turns: int) -> float:
        a, b, c, d = np.roll(corners, -turns, axis=0)
        across, down = b + c - a - d, c + d - a - b
        return float(across[0] / np.hypot(*across) + down[1] / np.hypot(*down))

    turns = max(range(4), key=uprightness)
    return np.roll(corners, -turns, axis=0), turns % 2 == 1
