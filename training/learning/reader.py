"""The network that reads the cells of a straightened board, and judges whether the grid fits the picture.

`src/scan/cells.rs` reads its outputs.
"""

from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from synthetic.boards import Board, Kind
from synthetic.chance import Chance
from synthetic.pen import Homography, Pixels
from synthetic.scenes import Placed, Scene

from .layers import Context, Residual, binary_loss, centred, class_loss, masked_mean, mean_where, step_down
from .network import Batch, Example, Network
from .views import between, mapped, recoloured, rectangle, shaken, side_length, view

CELL = 24
"""The pixels along a cell."""
SMALL_VIEW, LARGE_VIEW = 8, 11
"""The cells along a view. The grid starts at the second row and column, and is followed by at least one more."""
WELL_PLACED, MISPLACED = 0.3, 0.5
"""The errors of a corner, in cells, up to which a grid fits and from which it does not."""
OUTSIDE, EMPTY, WALL, PIECE = range(4)


class Reader(Network):
    inputs: ClassVar = ["pixels", "grid"]
    outputs: ClassVar = ["content", "joins", "target", "goal", "shift", "fit", "kind"]
    steps = 14_000

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            step_down(3, 16),
            step_down(16, 32),
            step_down(32, 32, stride=1),
            step_down(32, 48),
            Residual(48),
            step_down(48, 96, size=5, stride=3),
        )
        self.grid = nn.Conv2d(1, 96, 3, padding=1, bias=False)
        self.blocks = nn.ModuleList(Residual(96) for _ in range(3))
        self.contexts = nn.ModuleList(Context(96) for _ in range(2))
        self.cells = nn.Conv2d(96, 10, 1)
        self.whole = nn.Sequential(nn.Conv2d(192, 64, 1), nn.ReLU(), nn.Conv2d(64, 4, 1))

    def forward(self, pixels: Tensor, grid: Tensor) -> tuple[Tensor, ...]:
        """The grid is 1 for each cell that is supposed to be on the board."""
        x = self.blocks[0](self.stem(centred(pixels)) + self.grid(grid).to(pixels.dtype))
        for context, block in zip(self.contexts, list(self.blocks)[1:], strict=True):
            x = block(context(x, masked_mean(x, grid.to(x.dtype))))
        with torch.autocast("cpu", enabled=False):
            x = x.float()
            content, joins, target, goal, shift = self.cells(x).split([4, 2, 1, 1, 2], 1)
            summary = torch.cat([masked_mean(x, grid), x.amax((2, 3), keepdim=True) / 4], 1)
            fit, kind = self.whole(summary).split([1, 3], 1)
        return content, joins, target, goal, shift * 0.2, fit, kind

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        content, joins, target, goal, shift, fit, kind = outputs
        return {
            "content": 5 * class_loss(content, batch["content"]),
            "joins": 8 * binary_loss(joins, batch["joins"]),
            "target": 4 * binary_loss(target[:, 0], batch["target"]),
            "goal": 2 * binary_loss(goal[:, 0], batch["goal"]),
            "shift": 2 * mean_where((shift - batch["shift"]).abs().sum(1), batch["has_shift"]),
            "fit": 0.5 * binary_loss(fit.flatten(), batch["fit"]),
            "kind": 0.1 * class_loss(kind.flatten(1), batch["kind"]),
        }

    def examples(self, chance: Chance, scenes: list[Scene]) -> list[Example]:
        side, count = (LARGE_VIEW, 16) if chance.happens(0.18) else (SMALL_VIEW, 32)
        examples: list[Example] = []
        while len(examples) < count:
            scene = chance.choice(scenes)
            placed = scene.boards[0]
            if placed.board.kind == Kind.TILES and chance.happens(0.5):
                continue
            guess = Guess(chance, placed)
            longest = max(guess.columns, guess.rows)
            suits_view = longest + 2 <= side and (
                longest + 2 > SMALL_VIEW or side == SMALL_VIEW or chance.happens(0.05)
            )
            if (
                suits_view
                and min(guess.columns, guess.rows) >= 3
                and side_length(placed.corners()) > 11 * longest
            ):
                examples.append(example(chance, scene, guess, side))
        return examples


class Guess:
    """A grid that is laid over a board: rightly, with a row too many or too few, or wrongly."""

    def __init__(self, chance: Chance, placed: Placed) -> None:
        board = placed.board
        fault = chance.weighted({"none": 70, "extent": 18, "count": 10, "place": 2})
        self.is_on_lattice = fault in ("none", "extent") and board.kind != Kind.DECOY
        left, top, right, bottom = 0, 0, board.columns, board.rows
        if fault == "extent" or (fault == "count" and chance.happens(0.5)):
            changes = [chance.weighted({0: 12, -1: 2, 1: 2}) for _ in range(4)]
            changes[chance.randrange(4)] = chance.choice([-1, 1])
            left, top, right, bottom = np.add([left, top, right, bottom], changes).tolist()
        self.has_right_cells = fault == "none" and self.is_on_lattice
        self.columns, self.rows = right - left, bottom - top
        corners = rectangle(left, top, self.columns, self.rows)
        if fault == "count":
            more = chance.choice(
                [(1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1), (2, 2), (-2, -2), (2, 1)]
            )
            self.columns, self.rows = self.columns + more[0], self.rows + more[1]
        elif fault == "place":
            scale = chance.uniform(0.5, 1.3)
            shifts = [chance.choice([-1, 1]) * (0.5 + chance.randrange(3)) for _ in range(2)]
            corners = corners * scale + shifts

        turns = chance.randrange(4) if chance.happens(0.05 if board.kind == Kind.TILES else 0.3) else 0
        corners = np.roll(corners, turns, axis=0)
        if turns % 2:
            self.columns, self.rows = self.rows, self.columns
        self.is_mirrored = board.kind != Kind.TILES and chance.happens(0.25)
        if self.is_mirrored:
            corners = corners[[1, 0, 3, 2]]

        grid = rectangle(1, 1, max(1, self.columns), max(1, self.rows))
        self.exact: Homography = between(grid, corners)
        """From the view's cells to the board's, before the corners are shaken."""
        errors = corner_errors(chance)
        self.actual: Homography = between(grid, corners + errors)
        self.error = float(np.abs(errors).max())

    def fit(self) -> int:
        """1 if the grid fits, 0 if it does not, and -1 if that is a matter of taste."""
        if not self.has_right_cells or self.error > MISPLACED:
            return 0
        return 1 if self.error < WELL_PLACED else -1


def corner_errors(chance: Chance) -> Pixels:
    """How far each corner is off, in cells. Sometimes a corner or a whole side is far off."""
    spread = chance.scale(0.015, 0.16)
    errors = shaken(
        chance, np.full((4, 2), [chance.gauss(0, spread / 2), chance.gauss(0, spread / 2)]), spread
    )
    if chance.happens(0.18):
        first = chance.randrange(4)
        corners = [first, (first + 1) % 4] if chance.happens(0.5) else [first]
        errors[corners, chance.randrange(2)] += chance.choice([-1, 1]) * chance.uniform(0.4, 1.1)
    return errors


def example(chance: Chance, scene: Scene, guess: Guess, side: int) -> Example:
    placed, is_wild = scene.boards[0], chance.happens(0.3)
    picture = recoloured(chance, scene.pixels(), is_wild)
    grid = np.zeros((1, side, side), np.float32)
    grid[0, 1 : 1 + guess.rows, 1 : 1 + guess.columns] = 1

    centres = np.mgrid[:side, :side][::-1].transpose(1, 2, 0) + 0.5
    on_board = mapped(guess.exact, centres)
    truth = cell_truth(placed.board, np.floor(on_board).astype(int).tolist())
    shift = (mapped(np.linalg.inv(guess.actual), on_board) - centres).transpose(2, 0, 1)
    has_shift = (truth["content"] > OUTSIDE) & (np.abs(shift).max(axis=0) < 0.8) & guess.is_on_lattice

    # Nothing is asked of the cells of a misplaced grid. Swapped colours hide a red target, and a
    # mirror moves the toy's exit.
    unknown = list(truth) if not guess.is_on_lattice or guess.error > MISPLACED else []
    unknown += ["target", "goal"] * (is_wild or not guess.has_right_cells) + ["goal"] * guess.is_mirrored
    for name in unknown:
        truth[name].fill(-1)
    return truth | {
        "pixels": view(picture, placed.homography @ guess.actual @ np.diag([side, side, 1]), side * CELL),
        "grid": grid,
        "shift": shift.astype(np.float32),
        "has_shift": has_shift.astype(np.float32),
        "fit": np.array(guess.fit(), np.float32),
        "kind": np.array(placed.board.kind if guess.is_on_lattice else -1, np.float32),
    }


def cell_truth(board: Board, cells: list[list[list[int]]]) -> Example:
    """What each cell of the view holds, given the cell of the board that it shows."""
    owners = {cell: index for index, piece in enumerate(board.pieces) for cell in piece.cells()}
    nobody, outside = len(board.pieces), len(board.pieces) + 1
    owners = dict.fromkeys(board.cells(), nobody) | owners
    owner = np.array([[owners.get((x, y), outside) for x, y in row] for row in cells])
    content = np.array([WALL if piece.is_wall else PIECE for piece in board.pieces] + [EMPTY, OUTSIDE])[owner]

    # The first plane says whether a cell is of one piece with the cell to its right, and the second with that below.
    joins = np.full((2, *owner.shape), -1, np.float32)
    for plane, own in [(joins[0], owner), (joins[1].T, owner.T)]:
        is_inner = (own[:, :-1] != outside) & (own[:, 1:] != outside)
        plane[:, :-1] = np.where(is_inner, (own[:, :-1] == own[:, 1:]) & (own[:, 1:] != nobody), -1)

    has_goal = (owner != outside) & (board.goal is not None)
    goal_cells = board.goal.cells() if board.goal else []
    is_goal = np.array([[(x, y) in goal_cells for x, y in row] for row in cells])
    is_target = np.array([piece.is_target for piece in board.pieces] + [False, False])[owner]
    return {
        "content": content.astype(np.float32),
        "joins": joins,
        "target": np.where(has_goal, is_target, -1).astype(np.float32),
        "goal": np.where(has_goal, is_goal, -1).astype(np.float32),
    }
