"""Flat pieces, in a style that is drawn by lot for each board."""

import skia

from . import colours, pen
from .boards import Board, Kind, Piece
from .chance import Chance
from .colours import BLACK, WHITE, Colour, shaded
from .labels import Labels
from .studio import Studio
from .textures import SIDE, textured, tiled
from .vehicles import draw_vehicle

BODIES = {
    Kind.TRAFFIC: {"flat": 21, "fading": 6, "textured": 16, "vehicle": 47, "cells": 8, "picture": 2},
    Kind.BLOCKS: {"flat": 21, "fading": 7, "textured": 27, "portrait": 43, "cells": 2},
    Kind.TILES: {"flat": 44, "fading": 16, "textured": 21, "patterned": 14, "picture": 4},
}
SCHEMES = {
    Kind.TRAFFIC: {"each": 45, "one": 28, "few": 12, "shape": 11, "hollow": 4},
    Kind.BLOCKS: {"each": 12, "one": 42, "few": 6, "shape": 35, "hollow": 5},
    Kind.TILES: {"each": 4, "one": 62, "few": 14, "hollow": 20},
}


class PieceStyle:
    """How the pieces of one board look. Whatever the lot decides, a person can tell them apart."""

    def __init__(self, studio: Studio, board: Board, floor: Colour, is_plain: bool = False) -> None:
        """A plain style has only the rectangles and hairlines of a quickly written program."""
        chance = studio.chance
        self.studio, self.board = studio, board
        self.body = "flat" if is_plain else chance.weighted(BODIES[board.kind])
        self.scheme = "each" if self.body == "cells" else chance.weighted(SCHEMES[board.kind])
        if self.body == "vehicle" and chance.happens(0.25):
            self.scheme = "each"
        self.colours = colours.scheme(chance, board, floor, self.scheme)
        self.inset = (
            0 if chance.happens(0.3) else chance.scale(0.008, 0.17 if board.kind == Kind.TRAFFIC else 0.09)
        )
        self.radius = (
            0 if chance.happens(0.42) else chance.scale(0.03, 0.5 if board.kind != Kind.BLOCKS else 0.25)
        )
        self.edge_width = 0 if chance.happens(0.45) else chance.scale(0.008, 0.08)
        self.edge = chance.choice([BLACK, BLACK, WHITE, colours.any_colour(chance), None, None])
        self.edge_shade = chance.choice([-1, -1, 1]) * chance.uniform(0.25, 0.7)
        self.bevel = chance.scale(0.025, 0.16) if chance.happens(0.3) else 0
        self.shadow = complex(chance.around(0.07), chance.uniform(0.02, 0.1)) if chance.happens(0.25) else 0
        self.inner_frame = chance.uniform(0.05, 0.2) if chance.happens(0.12) else 0
        self.wobble = chance.scale(0.005, 0.04) if self.inset > 0.02 and chance.happens(0.3) else 0
        self.surface = chance.choice(studio.textures.patterns) if self.body == "patterned" else None
        self.surface = self.surface or studio.textures.surface(chance)
        self.strength = chance.uniform(0.2, 1.1) if self.body == "patterned" else chance.scale(0.08, 0.45)
        self.texture_size = chance.scale(0.8, 3.5)
        self.seed = chance.getrandbits(32)
        self.drift = chance.choice([0, 0, 0.02, 0.05])
        self.models = chance.choice([1, 3, 20])
        self.labels = Labels(studio, board, self.body)
        if is_plain:
            self.inset = 0 if chance.happens(0.7) else chance.scale(0.005, 0.05)
            self.radius = self.bevel = self.shadow = self.inner_frame = self.wobble = 0
            self.edge_width = chance.scale(0.006, 0.03) * chance.happens(0.75)
            self.edge_shade *= 0.8
        self.keep_legible(floor)

    def keep_legible(self, floor: Colour) -> None:
        chance = self.studio.chance
        usual = self.colours[self.board.pieces[-1]]
        if self.body == "vehicle":
            self.inset = min(self.inset, 0.08)
            return
        fades_into_floor = any(colours.distance(colour, floor) < 0.08 for colour in self.colours.values())
        would_merge = self.scheme != "each" and self.inset == 0 and not self.bevel
        if self.body == "portrait" and chance.happens(0.25):
            return
        if fades_into_floor or would_merge:
            self.edge_width = self.edge_width or chance.scale(0.006, 0.05)
            if self.edge is None or colours.distance(self.edge, usual) < 0.2:
                self.edge = colours.ink_on(chance, usual)
        if fades_into_floor and self.board.kind != Kind.TILES:
            self.inset = max(self.inset, chance.uniform(0.04, 0.14))

    def draw_all(self) -> None:
        canvas, chance = self.studio.canvas, self.studio.chance
        rects = {piece: self.rect_of(piece) for piece in self.board.pieces}
        if self.shadow and self.body != "vehicle":
            paint = pen.fill(BLACK, chance.uniform(0.2, 0.7))
            for piece, rect in rects.items():
                canvas.drawPath(self.shape(piece, rect.makeOffset(self.shadow.real, self.shadow.imag)), paint)
        for piece, rect in rects.items():
            if piece.is_wall:
                draw_wall(self.studio, piece, Chance(self.seed))
            else:
                self.draw(piece, rect, self.colours[piece])
                self.labels.draw(piece, rect, self.colours[piece])

    def rect_of(self, piece: Piece) -> skia.Rect:
        chance = self.studio.chance
        rect = pen.box(piece.x, piece.y, piece.width, piece.height).makeInset(self.inset, self.inset)
        return rect.makeOffset(chance.around(self.wobble), chance.around(self.wobble))

    def shape(self, piece: Piece, rect: skia.Rect) -> skia.Path:
        shape = pen.rounded(rect, self.radius)
        if piece.notch:
            notch = pen.box(*piece.notch, 1, 1).makeOutset(self.inset, self.inset)
            return skia.Op(shape, pen.rounded(notch, 0), skia.kDifference_PathOp)
        return shape

    def draw(self, piece: Piece, rect: skia.Rect, colour: Colour) -> None:
        canvas = self.studio.canvas
        if self.body == "vehicle":
            model = self.studio.chance.randrange(self.models) + 50 * piece.is_target * (self.seed % 2)
            chance = self.studio.chance
            parked = rect.makeOffset(chance.gauss(0, self.drift), chance.gauss(0, self.drift))
            draw_vehicle(self.studio, parked, colour, self.seed, model)
            return

        shapes = [self.shape(piece, rect)]
        if self.body == "cells":
            inset = min(self.inset, 0.05)
            shapes = [pen.rounded(pen.box(*cell, 1, 1).makeInset(inset, inset), 0) for cell in piece.cells()]
        edge = self.edge or shaded(colour, self.edge_shade)
        if piece.is_target and self.scheme == "hollow" and self.seed % 2:
            edge, colour = colour, self.colours[self.board.pieces[-1]]
        for shape in shapes:
            canvas.drawPath(shape, self.paint(piece, rect, colour))
            if self.body == "portrait":
                self.draw_portrait(piece, rect, shape)
            if self.bevel and not piece.notch:
                with skia.AutoCanvasRestore(canvas):
                    canvas.clipPath(shape, skia.ClipOp.kIntersect, True)
                    draw_bevel(canvas, shape.getBounds(), self.bevel, Chance(self.seed).uniform(0.15, 0.6))
            if self.inner_frame and not piece.notch:
                inner = pen.rounded(
                    shape.getBounds().makeInset(self.inner_frame, self.inner_frame), self.radius / 2
                )
                tone = shaded(colour, self.edge_shade * 0.6)
                is_panel = self.seed % 2 and self.body != "portrait"
                canvas.drawPath(inner, pen.fill(tone) if is_panel else pen.stroke(tone, 0.025))
            if self.edge_width:
                canvas.drawPath(shape, pen.stroke(edge, self.edge_width))

    def paint(self, piece: Piece, rect: skia.Rect, colour: Colour) -> skia.Paint:
        chance, manner = self.studio.chance, Chance(self.seed)
        if self.body == "fading":
            end = (rect.left() if manner.happens(0.6) else rect.right(), rect.bottom())
            tones = [shaded(colour, manner.around(0.4)) for _ in range(manner.randint(2, 3))]
            return pen.gradient((rect.left(), rect.top()), end, *tones)
        if self.body in ("textured", "patterned"):
            angle = 90 if (piece.height > piece.width and manner.happens(0.7)) or self.seed % 5 == 0 else 0
            origin = (piece.x, piece.y) if self.seed % 2 else (chance.around(5), chance.around(5))
            return textured(colour, tiled(self.surface, self.texture_size, angle, origin), self.strength)
        if self.body == "picture" and not piece.is_target:
            return pen.shading(
                tiled(manner.choice(self.studio.textures.pictures), 5, 0, (chance.around(5), 0))
            )
        return pen.fill(colour)

    def draw_portrait(self, piece: Piece, rect: skia.Rect, shape: skia.Path) -> None:
        """Games often give all their smallest pieces the same face."""
        studio, manner = self.studio, Chance(self.seed)
        is_one_of_many = manner.happens(0.75) and piece.width * piece.height == 1
        casting = Chance(self.seed + 1) if is_one_of_many else studio.chance
        margin = manner.choice([0, 0, 0, 0.04, 0.1])
        frame = rect.makeInset(margin, margin)
        if manner.happens(0.15):
            frame.fBottom -= 0.22 * frame.height()
        with skia.AutoCanvasRestore(studio.canvas):
            studio.canvas.clipPath(shape, skia.ClipOp.kIntersect, True)
            if manner.happens(0.15):
                if studio.chance.happens(0.2):
                    return
                size = min(frame.width(), frame.height()) * manner.uniform(0.7, 1.2)
                spot = pen.centred(
                    frame.centerX(), frame.centerY(), size, size * (1 + 0.3 * (piece.height > 1))
                )
                studio.canvas.drawImageRect(casting.choice(studio.lettering.faces), spot, pen.SMOOTH)
                return
            stock = studio.textures.portraits if manner.happens(0.8) else studio.textures.pictures
            scale = SIDE / max(frame.width(), frame.height()) * casting.uniform(0.7, 1)
            source = pen.centred(SIDE / 2, SIDE / 2, frame.width() * scale, frame.height() * scale)
            studio.canvas.drawImageRect(casting.choice(stock), source, frame, pen.SMOOTH)
            studio.canvas.drawRect(frame, pen.fill(colours.any_colour(manner), manner.choice([0, 0.15, 0.4])))


def draw_bevel(canvas: skia.Canvas, rect: skia.Rect, width: float, strength: float) -> None:
    """Lights the upper and left sides of a rectangle, and darkens the others."""
    outer = [(point.x(), point.y()) for point in rect.toQuad()]
    inner = [(point.x(), point.y()) for point in rect.makeInset(width, width).toQuad()]
    for side, (tone, share) in enumerate([(WHITE, 1), (BLACK, 0.7), (BLACK, 1), (WHITE, 0.6)]):
        after = (side + 1) % 4
        face = pen.polygon(outer[side], outer[after], inner[after], inner[side])
        canvas.drawPath(face, pen.fill(tone, strength * share))


def draw_wall(studio: Studio, wall: Piece, manner: Chance) -> None:
    canvas = studio.canvas
    inset = manner.choice([0, 0.03, 0.1])
    rect = pen.box(wall.x, wall.y, 1, 1).makeInset(inset, inset)
    colour = manner.choice(
        [colours.greyish(manner, 0, 0.35), colours.greyish(manner), colours.any_colour(manner)]
    )
    ink = pen.stroke(colours.ink_on(manner, colour), manner.uniform(0.03, 0.09))
    look = manner.weighted({"plain": 2, "hatched": 2, "crossed": 2, "thing": 3, "bolts": 1})
    if look != "thing" or manner.happens(0.3):
        canvas.drawPath(pen.rounded(rect, manner.choice([0, 0, 0.1, 0.5])), pen.fill(colour))
    with skia.AutoCanvasRestore(canvas):
        canvas.clipRect(rect, skia.ClipOp.kIntersect, True)
        canvas.translate(wall.x, wall.y)
        if look == "plain":
            draw_bevel(canvas, rect.makeOffset(-wall.x, -wall.y), 0.1, manner.uniform(0.1, 0.5))
        elif look == "hatched":
            for step in range(9):
                canvas.drawLine(step / 4, 0, step / 4 - 1, 1, ink)
        elif look == "crossed":
            canvas.drawLine(0.2, 0.2, 0.8, 0.8, ink)
            canvas.drawLine(0.8, 0.2, 0.2, 0.8, ink)
        elif look == "bolts":
            for x, y in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]:
                canvas.drawCircle(x, y, 0.04, ink)
        else:
            canvas.drawImageRect(
                manner.choice(studio.lettering.emoji), pen.box(0.05, 0.05, 0.9, 0.9), pen.SMOOTH
            )
