"""Boards as the stepbook command draws them, in each of its looks and sets of art."""

import string
import subprocess
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import skia

from . import pen
from .boards import Board, Cell, Kind, random_board
from .chance import Chance
from .pen import Pixels

LOOKS = {
    "": 5,
    "--art cars": 3,
    "--art boats": 3,
    "--art wood": 3,
    "--art animals": 4,
    "--template trade": 2,
    "--template kids": 1,
    "--template large-print": 1,
}
THEMES = {"": 12, "--theme mono": 3, "--theme plain": 2, "--theme dark": 2}
SIDES = {(1, 0): "right", (-1, 0): "left", (0, 1): "bottom", (0, -1): "top"}


@dataclass
class OwnDiagram:
    board: Board
    png: bytes
    place: tuple[float, float, float, float]
    """The left, top, width and height of the picture, in the board's cells."""

    def draw(self, canvas: skia.Canvas) -> None:
        image = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(self.png))
        canvas.drawImageRect(image, pen.box(*self.place), pen.SMOOTH)


def own_diagram(chance: Chance, command: Path) -> OwnDiagram:
    """Draws a random board. Rings around its first and last cell, in a second picture, show where it lies."""
    board = random_board(chance, chance.weighted({Kind.TRAFFIC: 7, Kind.BLOCKS: 2, Kind.TILES: 1}))
    level = level_text(chance, board)
    flags = ["--width", "420", *chance.weighted(LOOKS).split(), *chance.weighted(THEMES).split()]
    if chance.happens(0.1):
        flags.append("--coordinates")

    def drawn(*more: str) -> bytes:
        call = [str(command), "diagram", "-", "--format", "png", "-o", "-", "--language", "en", *flags, *more]
        return subprocess.run(call, input=level.encode(), stdout=subprocess.PIPE, check=True).stdout

    last = f"{string.ascii_lowercase[board.columns - 1]}{board.rows}"
    png = drawn()
    plain, ringed = decoded(png), decoded(drawn("--highlight", f"a1,{last}"))
    changed = np.argwhere(cv2.absdiff(plain, ringed).max(axis=2) > 24)[:, ::-1]
    is_first = changed[:, 0] < (changed[:, 0].min() + changed[:, 0].max()) / 2
    first, final = (
        (ring.min(axis=0) + ring.max(axis=0) + 1) / 2 for ring in (changed[is_first], changed[~is_first])
    )
    cell = (final - first).sum() / (board.columns + board.rows - 2)
    left, top = 0.5 - first / cell
    return OwnDiagram(board, png, (left, top, plain.shape[1] / cell, plain.shape[0] / cell))


def decoded(png: bytes) -> Pixels:
    return np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR))


def level_text(chance: Chance, board: Board) -> str:
    """The board as a level file. A piece's letter decides its colour, so the letters are shuffled."""
    letters = chance.sample("abcdefghijkopqr", 15) + list("lmnstuvw" + string.ascii_uppercase[:22])
    marks: dict[Cell, str] = {}
    for index, piece in enumerate(board.pieces):
        mark = str(piece.number) if piece.number else "x" if piece.is_target else letters[index]
        marks |= dict.fromkeys(piece.cells(), "#" if piece.is_wall else mark)

    def grid(marks: dict[Cell, str]) -> str:
        rows = (" ".join(marks.get((x, y), ".") for x in range(board.columns)) for y in range(board.rows))
        return "|\n" + "".join(f"  {row}\n" for row in rows)

    text = f"kind: {board.kind.name.lower()}\nboard: {grid(marks)}"
    if board.goal is None or board.exit is None:
        return f"{text}goal: ordered\n"
    if board.kind == Kind.TRAFFIC:
        return f"{text}target: x\nexit: {SIDES[board.exit]}\n"
    return f"{text}goal: {grid(dict.fromkeys(board.goal.cells(), 'x'))}"
