"""A whole flat board, as a screen or a card shows it, and grids that only look like one."""

from . import colours, pen
from .boards import Board, Kind, Piece
from .colours import Colour
from .floors import area_of, draw_floor, draw_grid
from .lettering import word
from .pieces import PieceStyle
from .studio import Studio
from .vehicles import draw_vehicle


def draw_flat_board(studio: Studio, board: Board, page: Colour) -> None:
    chance = studio.chance
    is_see_through = chance.happens(0.2)
    floor = page if is_see_through else colours.ground(chance)
    if board.kind == Kind.DECOY:
        draw_floor(studio, board, floor, None if is_see_through else studio.material(floor, 0.3))
        draw_decoy(studio, board, floor)
        return

    is_plain = chance.happens(0.2)
    style = PieceStyle(studio, board, floor, is_plain)
    if is_plain and chance.happens(0.6) and board.is_goal_usual:
        studio.canvas.drawRect(area_of(board), pen.fill(floor))
    elif chance.happens(0.3 if style.body == "portrait" else 0.02):
        draw_floor(studio, board, floor, None if is_see_through else studio.picture())
        studio.canvas.drawRect(area_of(board), pen.fill(floor, chance.uniform(0.2, 0.8)))
    else:
        draw_floor(
            studio, board, floor, None if is_see_through else studio.material(floor, 0.3 * (not is_plain))
        )
    if board.kind == Kind.TILES:
        draw_gap(studio, board, style)
    style.draw_all()
    if style.scheme == "each" and board.kind == Kind.TRAFFIC and chance.happens(0.1):
        draw_grid(studio, board, floor)
    if chance.happens(0.12):
        draw_annotation(studio, board)


def draw_gap(studio: Studio, board: Board, style: PieceStyle) -> None:
    """Many games show the gap as a tile without a number, or fill it with a picture."""
    chance = studio.chance
    gap = Piece(*board.free_cells().pop())
    rect = style.rect_of(gap)
    if chance.happens(0.25):
        style.draw(gap, rect, style.colours[board.pieces[0]])
    elif chance.happens(0.25):
        paint = studio.picture() if chance.happens(0.4) else studio.material(colours.any_colour(chance), 0.5)
        studio.canvas.drawRect(rect, paint)


def draw_annotation(studio: Studio, board: Board) -> None:
    """Draws what a hint, a pointer or a teacher adds on top of a board."""
    chance = studio.chance
    piece, colour = chance.choice(board.pieces), colours.any_colour(chance)
    centre = complex(piece.x + piece.width / 2, piece.y + piece.height / 2)
    look = chance.weighted({"arrows": 5, "outline": 3, "pointer": 2, "dots": 1})
    if look == "arrows":
        for x, y in chance.sample(board.cells(), chance.randint(1, 3)):
            start = complex(x + 0.5, y + 0.5)
            end = start + chance.choice([1, -1, 1j, -1j]) * chance.uniform(0.6, 2)
            pen.arrow(studio.canvas, start, end, chance.scale(0.025, 0.1), colour)
    elif look == "dots":
        for x, y in board.goal.cells() if board.goal else []:
            studio.canvas.drawCircle(x + 0.5, y + 0.5, 0.07, pen.fill(colour))
    elif look == "outline":
        line = pen.stroke(colour, chance.scale(0.03, 0.08), dash=chance.choice([0, 0.1]))
        studio.canvas.drawRoundRect(pen.box(piece.x, piece.y, piece.width, piece.height), 0.1, 0.1, line)
    else:
        studio.emoji(pen.box(centre.real + 0.15, centre.imag + 0.15, 0.45, 0.45))


def draw_decoy(studio: Studio, board: Board, floor: Colour) -> None:
    """Fills a grid as a menu, a table, a sheet of sprites or another game would."""
    canvas, chance = studio.canvas, studio.chance
    look = chance.choice(["icons", "words", "digits", "discs", "mosaic", "sprites", "bars", "nothing"])
    share = chance.choice([1, chance.uniform(0.3, 1)])
    button = colours.any_colour(chance) if chance.happens(0.5) else floor
    ink, palette = (
        colours.ink_on(chance, button),
        [colours.any_colour(chance) for _ in range(chance.randint(2, 6))],
    )
    digits = chance.choice([["2", "4", "8", "16", "32"], ["1", "2", "3"], ["X", "O"], list("ABCDEFGHIJK")])
    fleet, is_upright = chance.getrandbits(32), chance.happens(0.7)
    for x, y in board.cells():
        cell = pen.box(x, y, 1, 1).makeInset(0.06, 0.06)
        if not chance.happens(share):
            continue
        if look in ("icons", "words", "digits"):
            canvas.drawRoundRect(cell, 0.1, 0.1, pen.fill(button))
        if look == "icons":
            studio.emoji(cell.makeInset(0.08, 0.08))
        elif look in ("words", "digits"):
            studio.write(
                cell.makeInset(0.1, 0.27), ink, word(chance) if look == "words" else chance.choice(digits)
            )
        elif look == "discs":
            canvas.drawOval(cell, pen.fill(chance.choice(palette)))
        elif look == "mosaic":
            canvas.drawRect(cell, pen.fill(chance.choice(palette)))
        elif look == "sprites" and (y if is_upright else x) % 2 == 0:
            place = pen.box(x, y, *((0.85, 1.85) if is_upright else (1.85, 0.85)))
            draw_vehicle(studio, place, colours.vivid(chance), fleet, chance.randrange(20))
        elif look == "bars" and x == 0:
            canvas.drawRect(
                pen.box(0, y + 0.2, chance.uniform(0.3, board.columns), 0.6), pen.fill(palette[0])
            )
    if look == "nothing":
        draw_grid(studio, board, floor)
