"""Whole pictures: screenshots, photos of cards and screens, photos of toys, and pictures without a board."""

from dataclasses import dataclass

import cv2
import numpy as np
import skia

from . import colours, pen
from .boards import Board, Kind, random_board
from .camera import Camera, corners_of, photo_camera, photographed, saved, screen_camera
from .chance import Chance
from .clutter import draw_ground, draw_interface, draw_table
from .colours import Colour
from .flat_boards import draw_flat_board
from .floors import area_of
from .lettering import Lettering
from .own_diagrams import OwnDiagram
from .pen import Homography, Pixels
from .studio import Studio
from .textures import Textures
from .toys import draw_toy


@dataclass
class Placed:
    board: Board
    homography: Homography
    """From the board's cells to the picture's pixels."""

    def corners(self) -> Pixels:
        return corners_of(self.board, self.homography)


@dataclass
class Scene:
    jpeg: bytes
    boards: list[Placed]
    """The first is the one that the picture is about. It is a decoy if the picture has no board."""

    def pixels(self) -> Pixels:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))


@dataclass
class Supplies:
    lettering: Lettering
    textures: Textures
    diagrams: list[OwnDiagram]


def random_scene(chance: Chance, supplies: Supplies) -> Scene:
    diagram = chance.choice(supplies.diagrams) if chance.happens(0.08) else None
    kind = chance.weighted({Kind.TRAFFIC: 45, Kind.BLOCKS: 28, Kind.TILES: 19, Kind.DECOY: 8})
    board = diagram.board if diagram else random_board(chance, kind)
    toy_share = 0 if diagram else {Kind.TRAFFIC: 32, Kind.BLOCKS: 10, Kind.TILES: 12, Kind.DECOY: 0}[kind]
    setting = chance.weighted({"screen": 62, "card": 15, "toy": toy_share})
    if setting == "screen":
        camera = screen_camera(chance, board)
    else:
        camera = photo_camera(chance, board, 52 if setting == "toy" else 38)

    pixels, canvas = pen.blank(camera.width, camera.height)
    canvas.drawPaint(pen.fill(colours.greyish(chance)))
    canvas.setMatrix(pen.matrix(camera.plane()))
    studio = Studio(canvas, chance, supplies.lettering, supplies.textures)
    boards = [Placed(board, camera.plane())]
    if setting != "screen":
        draw_table(studio, area_of(board))
    if setting == "toy":
        draw_toy(studio, board, camera)
    else:
        page = colours.WHITE if diagram and chance.happens(0.8) else colours.ground(chance)
        draw_page(studio, board, page, is_card=setting == "card")
        if chance.happens(0.3 if diagram else 0.06):
            boards += draw_neighbours(studio, board, camera, page, supplies.diagrams if diagram else [])
        if diagram:
            diagram.draw(canvas)
        elif kind != Kind.DECOY or chance.happens(0.7):
            draw_flat_board(studio, board, page)

    picture = cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB)
    if setting == "card" or (setting == "toy" and chance.happens(0.9)):
        picture = photographed(chance, picture)
    return Scene(saved(chance, picture), boards)


def draw_page(studio: Studio, board: Board, page: Colour, is_card: bool) -> None:
    """Draws the screen or the card on which a flat board will lie."""
    canvas, chance, area = studio.canvas, studio.chance, area_of(board)
    if is_card:
        card = area.makeOutset(chance.scale(0.3, 2), chance.scale(0.4, 3.5))
        canvas.drawRoundRect(card.makeOutset(0.08, 0.08), 0.3, 0.3, pen.fill(colours.BLACK, chance.random()))
        with skia.AutoCanvasRestore(canvas):
            canvas.clipRect(card, skia.ClipOp.kIntersect, True)
            draw_ground(studio, card, page, 0.2)
            draw_interface(studio, card, area, page)
        return
    screen = canvas.getLocalClipBounds()
    draw_ground(studio, screen, page if chance.happens(0.7) else colours.ground(chance), 0.25)
    canvas.drawRect(area.makeOutset(0.05, 0.05), pen.fill(page, float(chance.happens(0.3))))
    draw_interface(studio, screen, area, page)


def draw_neighbours(
    studio: Studio, board: Board, camera: Camera, page: Colour, diagrams: list[OwnDiagram]
) -> list[Placed]:
    """Draws more boards around the main one, as a page of puzzles or a game's preview has them."""
    chance, placed = studio.chance, []
    scale, gap = chance.choice([1, 1, chance.uniform(0.35, 0.8)]), chance.uniform(1.1, 2)
    for column, row in chance.sample(
        [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)], chance.randint(1, 5)
    ):
        diagram = chance.choice(diagrams) if diagrams else None
        other = diagram.board if diagram else random_board(chance, board.kind)
        size = scale * min(board.columns / other.columns, board.rows / other.rows)
        x = column * (gap + (board.columns if column > 0 else other.columns * size))
        y = row * (gap + (board.rows if row > 0 else other.rows * size))
        placing = np.array([[size, 0, x], [0, size, y], [0, 0, 1]])
        with skia.AutoCanvasRestore(studio.canvas):
            studio.canvas.concat(pen.matrix(placing))
            studio.canvas.clipRect(area_of(other).makeOutset(gap / 2, gap / 2))
            if diagram:
                diagram.draw(studio.canvas)
            else:
                draw_flat_board(studio, other, page)
        placed.append(Placed(other, camera.plane() @ placing))
    return placed
