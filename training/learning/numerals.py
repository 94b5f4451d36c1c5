"""The network that reads the number on one tile.

`src/scan/numerals.rs` reads its outputs.
"""

from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from synthetic.boards import Kind
from synthetic.chance import Chance
from synthetic.scenes import Scene

from .layers import Residual, centred, class_loss, step_down
from .network import Batch, Example, Network
from .views import between, recoloured, rectangle, shaken, side_length, view

SIDE = 48
NO_DIGIT = 10
"""The class of the units on a tile without a number. For the tens, 0 stands for none."""
CLOSE_UP = 0.55
"""The share of a cell that a second view shows, for the sake of small numbers."""


class Numerals(Network):
    inputs: ClassVar = ["pixels"]
    outputs: ClassVar = ["tens", "units"]
    steps = 5_000

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            step_down(3, 16, size=5),
            step_down(16, 32, stride=1),
            step_down(32, 48),
            step_down(48, 64),
            Residual(64),
            step_down(64, 96),
        )
        self.head = nn.Conv2d(192, 21, 1)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        x = self.trunk(centred(pixels))
        summary = torch.cat([x.mean((2, 3), keepdim=True), x.amax((2, 3), keepdim=True)], 1)
        return tuple(self.head(summary).float().split([10, 11], 1))

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        return {
            name: class_loss(own.flatten(1), batch[name])
            for name, own in zip(self.outputs, outputs, strict=True)
        }

    def examples(self, chance: Chance, scenes: list[Scene]) -> list[Example]:
        examples: list[Example] = []
        while len(examples) < 128:
            scene = chance.choice(scenes)
            placed = scene.boards[0]
            if placed.board.kind == Kind.TILES and side_length(placed.corners()) > 24 * placed.board.rows:
                examples += tiles_of(chance, scene)
        return examples


def tiles_of(chance: Chance, scene: Scene) -> list[Example]:
    placed = scene.boards[0]
    picture = scene.pixels()
    numbers = {(piece.x, piece.y): piece.number for piece in placed.board.pieces}
    cells = chance.sample(placed.board.cells(), 8)
    if chance.happens(0.4):
        cells[0] = placed.board.free_cells().pop()
    examples = []
    for x, y in cells:
        size = (CLOSE_UP if chance.happens(0.3) else 1) * chance.uniform(0.9, 1.1)
        left, top = (middle + 0.5 - size / 2 + chance.gauss(0, 0.04) for middle in (x, y))
        window = shaken(chance, rectangle(left, top, size, size), 0.025 * size)
        number = numbers.get((x, y), 0)
        square = view(picture, placed.homography @ between(rectangle(0, 0, 1, 1), window), SIDE)
        examples.append(
            {
                "pixels": recoloured(chance, square, is_wild=chance.happens(0.7)),
                "tens": np.array(number // 10, np.float32),
                "units": np.array(number % 10 if number else NO_DIGIT, np.float32),
            }
        )
    return examples
