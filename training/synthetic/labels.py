"""What is written or marked on pieces."""

import string

import skia

from . import colours, pen
from .boards import Board, Kind, Piece
from .chance import Chance
from .colours import Colour
from .lettering import chinese, outline, word
from .studio import Studio

SORTS = {
    Kind.TRAFFIC: {
        "none": 58,
        "letter": 19,
        "letters": 9,
        "corner": 4,
        "word": 2,
        "words": 2,
        "arrows": 4,
        "emoji": 3,
    },
    Kind.BLOCKS: {
        "none": 32,
        "letter": 10,
        "letters": 3,
        "corner": 9,
        "word": 8,
        "words": 4,
        "chinese": 31,
        "emoji": 6,
    },
    Kind.TILES: {"number": 1},
}


class Labels:
    """The labels of one board, which share a font, a size and a place on the piece."""

    def __init__(self, studio: Studio, board: Board, body: str) -> None:
        chance = studio.chance
        self.studio = studio
        self.sort = chance.weighted(SORTS[board.kind])
        self.is_beside_portrait = body == "portrait"
        self.font = chance.choice(studio.lettering.chinese) if self.sort == "chinese" else None
        self.font = self.font or studio.lettering.font(chance)
        self.height = chance.triangular(0.11, 0.72, 0.33)
        self.offset = complex(chance.gauss(0, 0.025), chance.gauss(0, 0.04))
        if self.sort == "corner" or (
            self.sort == "number" and chance.happens(0.3 if body == "picture" else 0.04)
        ):
            self.height = chance.uniform(0.13, 0.25)
            self.offset = complex(-0.25, -0.27)
        self.seed = chance.getrandbits(32)
        self.has_halo = chance.happens(0.8 if body in ("picture", "portrait") else 0.1)
        self.has_badge = chance.happens(0.06)
        self.letters = chance.choice([string.ascii_uppercase, string.ascii_lowercase, "123456789"])
        self.names_target = chance.happens(0.7)

    def draw(self, piece: Piece, rect: skia.Rect, colour: Colour) -> None:
        studio, chance = self.studio, self.studio.chance
        ink = colours.ink_on(Chance(self.seed), colour)
        centre = complex(rect.centerX(), rect.centerY())
        cells = [complex(x + 0.5, y + 0.5) for x, y in piece.cells()]
        name = chance.choice(self.letters.replace("X", "").replace("x", ""))
        if piece.is_target and self.names_target:
            name = "x" if self.letters.islower() else "X"

        if self.sort == "number":
            self.write(str(piece.number), centre, ink, self.height, rect.width() * 0.85)
        elif self.sort == "letters":
            for cell in cells:
                self.write(name, cell, ink, self.height * 0.8)
        elif self.sort == "corner" or (piece.notch and self.sort != "none"):
            self.write(name, cells[0], ink, self.height)
        elif self.sort == "letter":
            self.write(name, centre, ink, self.height * 0.8)
        elif self.sort == "word":
            lowered = 0.38j * rect.height() if self.is_beside_portrait else 0
            self.write(word(chance), centre + lowered, ink, self.height / 2, rect.width() * 0.8)
        elif self.sort == "words":
            for cell in cells:
                self.write(word(chance), cell, ink, self.height / 3, 0.7)
        elif self.sort == "chinese":
            self.write_chinese(piece, rect, ink)
        elif self.sort == "arrows":
            reach = (cells[-1] - cells[0]) * 0.6
            pen.arrow(studio.canvas, centre, centre + reach, 0.05, ink)
            pen.arrow(studio.canvas, centre, centre - reach, 0.05, ink)
        elif self.sort == "emoji":
            size = min(rect.width(), rect.height()) * (0.4 + self.height * 0.7)
            studio.emoji(pen.centred(centre.real, centre.imag, size, size))

    def write_chinese(self, piece: Piece, rect: skia.Rect, ink: Colour) -> None:
        """Writes a name of one or two characters along the piece, or in a corner of its portrait."""
        count = 1 if piece.width * piece.height == 1 else 2
        along = 1j if piece.height > piece.width else 1
        size, centre = 0.3 + self.height * 0.35, complex(rect.centerX(), rect.centerY())
        spacing = Chance(self.seed).choice([1, 0.9, size * 1.5])
        if self.is_beside_portrait:
            size, spacing = size / 2, size * 0.75
            centre = complex(rect.left() + 0.22, rect.top() + 0.25) + along * spacing * (count - 1) / 2
        for index, character in enumerate(chinese(self.studio.chance, self.font, count)):
            self.write(character, centre + along * spacing * (index - (count - 1) / 2), ink, size)

    def write(self, text: str, at: complex, ink: Colour, height: float, widest: float = 0.9) -> None:
        canvas, place = self.studio.canvas, at + self.offset
        shape = outline(self.font, text, place.real, place.imag, height, widest)
        behind = colours.ink_on(Chance(self.seed), ink)
        if self.has_badge:
            canvas.drawCircle(place.real, place.imag, min(0.42, height), pen.fill(behind))
        if self.has_halo:
            canvas.drawPath(shape, pen.stroke(behind, height * 0.14))
        canvas.drawPath(shape, pen.fill(ink))
        if self.seed % 5 == 0:
            canvas.drawPath(shape, pen.stroke(ink, height * 0.06))
