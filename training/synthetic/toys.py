"""Toys in three dimensions. A toy is a set of prisms, which are drawn in layers from the table upwards."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import skia

from . import colours, pen
from .boards import Board, Kind, Piece
from .camera import Camera
from .chance import Chance
from .colours import BLACK, WHITE, Colour, shaded
from .floors import area_of, doorway
from .pieces import PieceStyle, draw_bevel, draw_wall
from .studio import Studio

LAYER = 0.09
"""The thickness of a layer, in cells."""


@dataclass
class Prism:
    rect: skia.Rect
    radius: float
    bottom: float
    top: float
    colour: Colour
    taper: float = 0
    """How far the sides lean inwards between the bottom and the top."""
    side: Colour | None = None
    ribs: int = 0


def draw_toy(studio: Studio, board: Board, camera: Camera) -> None:
    canvas, chance = studio.canvas, studio.chance
    tray = chance.weighted(
        {
            colours.greyish(chance, 0.7, 0.97): 30,
            colours.greyish(chance, 0.06, 0.25): 25,
            colours.greyish(chance): 15,
            colours.wooden(chance): 15,
            colours.vivid(chance): 15,
        }
    )
    walls, outer = rim(chance, board, tray)
    depth = chance.uniform(0.15, 0.7)
    canvas.setMatrix(pen.matrix(camera.plane(-depth)))
    shadow = pen.fill(BLACK, chance.uniform(0.15, 0.6))
    shadow.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, chance.uniform(0.08, 0.3)))
    canvas.drawRect(outer.makeOffset(chance.around(0.4), chance.around(0.4)), shadow)
    draw_prisms(studio, camera, [Prism(outer, 0.15, -depth, 0, tray)])
    canvas.setMatrix(pen.matrix(camera.plane()))
    draw_tray_floor(studio, board, tray)

    if board.kind == Kind.TRAFFIC and chance.happens(0.9):
        draw_prisms(studio, camera, walls + list(fleet(studio, board, tray)))
        return
    # Other toys have flat pieces, whose upper faces are drawn as on a card.
    style = PieceStyle(studio, board, shaded(tray, -0.3))
    style.inset, style.shadow = chance.uniform(0.012, 0.05), 0
    if style.body in ("vehicle", "cells"):
        style.body = "textured"
    height = chance.uniform(0.1, 0.4)
    slabs = [
        Prism(style.rect_of(p), style.radius, 0, height, style.colours[p])
        for p in board.pieces
        if not p.notch
    ]
    draw_prisms(studio, camera, walls + slabs)
    canvas.setMatrix(pen.matrix(camera.plane(height)))
    style.draw_all()


def rim(chance: Chance, board: Board, colour: Colour) -> tuple[list[Prism], skia.Rect]:
    """The walls of the tray, with a gap at the exit, and their outer edge."""
    padding, width, height = chance.uniform(0.02, 0.2), chance.uniform(0.15, 0.7), chance.uniform(0.08, 0.4)
    inner = area_of(board).makeOutset(padding, padding)
    outer = inner.makeOutset(width, width)
    if chance.happens(0.4):
        outer.fTop -= chance.uniform(0, 0.7)
        outer.fBottom += chance.uniform(0, 0.7)
    sides = [
        skia.Rect(outer.left(), outer.top(), outer.right(), inner.top()),
        skia.Rect(outer.left(), inner.bottom(), outer.right(), outer.bottom()),
        skia.Rect(outer.left(), outer.top(), inner.left(), outer.bottom()),
        skia.Rect(inner.right(), outer.top(), outer.right(), outer.bottom()),
    ]
    door, parts = doorway(board, 0, 3), []
    for side in sides:
        if not side.intersects(door):
            parts.append(side)
        elif side.width() > side.height():
            parts.append(skia.Rect(side.left(), side.top(), door.left(), side.bottom()))
            parts.append(skia.Rect(door.right(), side.top(), side.right(), side.bottom()))
        else:
            parts.append(skia.Rect(side.left(), side.top(), side.right(), door.top()))
            parts.append(skia.Rect(side.left(), door.bottom(), side.right(), side.bottom()))
    return [Prism(part, 0.06, 0, height, colour) for part in parts], outer


def draw_tray_floor(studio: Studio, board: Board, colour: Colour) -> None:
    """A tray for cars has a raised square in each cell, between which the cars run."""
    canvas, chance = studio.canvas, studio.chance
    darkness = chance.uniform(0.03, 0.3) if board.kind == Kind.TRAFFIC else chance.uniform(0.1, 0.6)
    canvas.drawRect(area_of(board).makeOutset(0.2, 0.2), studio.material(shaded(colour, -darkness), 0.4))
    if board.kind != Kind.TRAFFIC or chance.happens(0.1):
        return
    inset, bevel, strength = chance.uniform(0.04, 0.16), chance.uniform(0.03, 0.09), chance.scale(0.06, 0.5)
    has_hollows = chance.happens(0.35)
    tone, gloss = shaded(colour, chance.around(0.08)), chance.choice([0, 0.1, 0.5])
    for x, y in board.cells():
        plate = pen.box(x, y, 1, 1).makeInset(inset, inset)
        canvas.drawRoundRect(plate, 0.06, 0.06, pen.fill(shaded(tone, chance.around(0.03))))
        draw_bevel(canvas, plate, bevel, strength * chance.uniform(0.6, 1))
        if has_hollows:
            draw_bevel(canvas, plate.makeInset(0.18, 0.18), -0.05, strength / 2)
        if chance.happens(gloss):
            glint = pen.centred(x + chance.random(), y + chance.random(), chance.scale(0.05, 0.4), 0.06)
            canvas.drawOval(glint, pen.fill(WHITE, 0.5))


def fleet(studio: Studio, board: Board, tray: Colour) -> Iterator[Prism]:
    """The parts of the vehicles. Their shadows are drawn on the floor on the way."""
    chance = studio.chance
    tones = colours.scheme(chance, board, tray, "each" if chance.happens(0.9) else "few")
    tallness, slimness = chance.uniform(0.65, 1.45), chance.uniform(0.01, 0.11)
    has_glass, roundness = chance.happens(0.25), chance.uniform(0.06, 0.3)
    darkness, dullness, reach = chance.scale(0.02, 0.12), chance.uniform(0.4, 1), chance.uniform(0.2, 0.55)
    cast = (chance.around(0.2), chance.around(0.2))
    for piece in board.pieces:
        if piece.is_wall:
            draw_wall(studio, piece, Chance(chance.getrandbits(32)))
            continue
        rect = pen.box(piece.x, piece.y, piece.width, piece.height)
        # A shadow takes on some of the colour that the vehicle reflects.
        shadow = pen.fill(shaded(tones[piece], -dullness), darkness)
        for spread in (-0.04, 0.06, 0.18, reach):
            studio.canvas.drawRoundRect(rect.makeOffset(*cast).makeOutset(spread, spread), 0.4, 0.4, shadow)
        yield from vehicle(chance, piece, tones[piece], slimness, tallness, roundness, has_glass)


def vehicle(
    chance: Chance,
    piece: Piece,
    colour: Colour,
    slimness: float,
    tallness: float,
    roundness: float,
    has_glass: bool,
) -> Iterator[Prism]:
    length, is_reversed = max(piece.width, piece.height), chance.happens(0.5)
    slid = chance.gauss(0, 0.04)

    def span(start: float, end: float, inset: float) -> skia.Rect:
        """The part of the footprint between two shares of its length."""
        start, end = (1 - end, 1 - start) if is_reversed else (start, end)
        along, size = slid + 0.04 + start * (length - 0.08), (end - start) * (length - 0.08)
        if piece.width > piece.height:
            return pen.box(piece.x + along, piece.y + inset, size, 1 - 2 * inset)
        return pen.box(piece.x + inset, piece.y + along, 1 - 2 * inset, size)

    glass = (0.1, 0.13, 0.18) if has_glass else None
    waist = 0.42 * tallness
    yield Prism(span(0, 1, slimness), roundness, 0, waist, colour, 0.03)
    if length == 2:
        cabin = span(chance.uniform(0.08, 0.28), chance.uniform(0.62, 0.76), slimness + 0.04)
        yield Prism(
            cabin, roundness, waist, waist + 0.3 * tallness, colour, chance.uniform(0.05, 0.14), glass
        )
        return
    cut, roof = chance.uniform(0.6, 0.74), chance.uniform(0.75, 1.15) * tallness
    if chance.happens(0.25):
        yield Prism(
            span(0, 0.95, slimness + 0.02), 0.15, waist, roof, colour, 0.04, glass, chance.choice([0, 3])
        )
        return
    yield Prism(span(0, cut, slimness), 0.05, waist, roof, colour, 0, None, chance.choice([0, 0, 2, 6, 9]))
    yield Prism(span(cut + 0.04, 0.93, slimness + 0.04), 0.1, waist, 0.8 * tallness, colour, 0.06, glass)


def draw_prisms(studio: Studio, camera: Camera, prisms: list[Prism]) -> None:
    """Draws each layer of all prisms before the next, so that higher parts hide lower ones."""
    canvas, chance = studio.canvas, studio.chance
    shade, sheen, gloss = chance.uniform(0.03, 0.42), chance.uniform(0, 0.25), chance.choice([0, 0.25, 0.6])
    contrast = chance.around(0.2)
    layers = []
    for prism in prisms:
        count = math.ceil((prism.top - prism.bottom) / LAYER)
        layers += [
            (prism.bottom + share * (prism.top - prism.bottom), share, prism)
            for share in np.linspace(0, 1, count + 1)
        ]
    planes: dict[float, skia.Matrix] = {}
    for height, share, prism in sorted(layers, key=lambda layer: layer[0]):
        level = round(height, 2)
        if level not in planes:
            planes[level] = pen.matrix(camera.plane(level))
        canvas.setMatrix(planes[level])
        rect = prism.rect.makeInset(prism.taper * share, prism.taper * share)
        if share < 1:
            tone = prism.side or shaded(prism.colour, -shade * (1.3 - 0.7 * share))
            canvas.drawRoundRect(rect, prism.radius, prism.radius, pen.fill(tone))
            if prism.taper or prism.bottom > 0:
                # The sides that face up and down the board catch the light differently from the others.
                canvas.drawRect(rect.makeInset(prism.radius, 0), pen.fill(shaded(tone, contrast)))
            draw_ribs(canvas, rect, prism.ribs)
        else:
            draw_top(studio, prism, rect, sheen, gloss)


def draw_top(studio: Studio, prism: Prism, rect: skia.Rect, sheen: float, gloss: float) -> None:
    canvas, chance = studio.canvas, studio.chance
    if prism.bottom <= 0 and not prism.taper:
        canvas.drawRoundRect(rect, prism.radius, prism.radius, pen.fill(prism.colour))
        return
    tones = shaded(prism.colour, sheen * chance.random()), shaded(prism.colour, -sheen / 2)
    paint = pen.gradient((rect.left(), rect.top()), (rect.right(), rect.bottom()), *tones)
    canvas.drawRoundRect(rect, prism.radius, prism.radius, paint)
    draw_ribs(canvas, rect, prism.ribs)
    for _ in range(3 if gloss else 0):
        x, y = (
            chance.uniform(rect.left() + 0.1, rect.right() - 0.1),
            chance.uniform(rect.top() + 0.1, rect.bottom() - 0.1),
        )
        glint = pen.centred(x, y, chance.scale(0.04, 0.3), chance.scale(0.04, 0.3))
        canvas.drawOval(glint, pen.fill(WHITE, gloss * chance.random()))


def draw_ribs(canvas: skia.Canvas, rect: skia.Rect, count: int) -> None:
    """Draws the grooves that divide a lorry's load into so many panels."""
    groove = pen.fill(BLACK, 0.16)
    for rib in range(1, count):
        x, y = rect.left() + rect.width() * rib / count, rect.top() + rect.height() * rib / count
        across = pen.centred(x, rect.centerY(), 0.04, rect.height())
        canvas.drawRect(
            across if rect.width() > rect.height() else pen.centred(rect.centerX(), y, rect.width(), 0.04),
            groove,
        )
