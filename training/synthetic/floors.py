"""What lies under and around the pieces: the floor, the frame, and the marks of the exit."""

import skia

from . import colours, pen
from .boards import Board, Kind
from .colours import Colour, shaded
from .lettering import outline
from .pieces import draw_bevel
from .studio import Studio


def area_of(board: Board) -> skia.Rect:
    return pen.box(0, 0, board.columns, board.rows)


def doorway(board: Board, near: float, far: float) -> skia.Rect:
    """The strip that leads from the goal out of the board, between two distances from the board's edge."""
    if board.goal is None or board.exit is None:
        return skia.Rect.MakeEmpty()
    goal, depth = board.goal, far - near
    return {
        (1, 0): pen.box(board.columns + near, goal.y, depth, goal.height),
        (-1, 0): pen.box(-far, goal.y, depth, goal.height),
        (0, 1): pen.box(goal.x, board.rows + near, goal.width, depth),
        (0, -1): pen.box(goal.x, -far, goal.width, depth),
    }[board.exit]


def draw_floor(studio: Studio, board: Board, colour: Colour, paint: skia.Paint | None) -> None:
    """Draws the floor in its frame. Without a paint, the page shows through."""
    canvas, chance = studio.canvas, studio.chance
    padding = 0 if chance.happens(0.5) else chance.scale(0.02, 0.3)
    thickness = chance.weighted({0: 25, chance.scale(0.01, 0.08): 25, chance.scale(0.08, 0.6): 42, 1: 5})
    radius = chance.choice([0, 0, chance.scale(0.05, 0.3)])
    inner = area_of(board).makeOutset(padding, padding)
    outer = inner.makeOutset(thickness, thickness)
    if thickness > 0.15 and chance.happens(0.3):
        outer.fTop -= chance.uniform(0, 1.2)
        outer.fBottom += chance.uniform(0, 1.2)

    has_gap = thickness > 0 and chance.happens(0.55)
    with skia.AutoCanvasRestore(canvas):
        if has_gap:
            canvas.clipRect(doorway(board, 0, 3), skia.ClipOp.kDifference, True)
        if thickness:
            draw_frame(studio, inner, outer, radius, colour)
    if paint is not None:
        canvas.drawPath(pen.rounded(inner, radius), paint)
        if has_gap and chance.happens(0.6):
            canvas.drawRect(doorway(board, 0, padding + thickness), paint)

    draw_cells(studio, board, colour)
    if chance.happens(0.4) or not (board.is_goal_usual or has_gap):
        mark_goal(studio, board, colour, padding)
    if chance.happens(0.08):
        draw_coordinates(studio, board, padding + min(thickness, 0.1) + 0.3, colour)


def draw_frame(studio: Studio, inner: skia.Rect, outer: skia.Rect, radius: float, floor: Colour) -> None:
    canvas, chance = studio.canvas, studio.chance
    colour = chance.choice(
        [colours.ink_on(chance, floor), colours.any_colour(chance), shaded(floor, chance.around(0.4))]
    )
    ring = pen.rounded(outer, radius * 1.5)
    ring.addPath(pen.rounded(inner, radius))
    ring.setFillType(skia.PathFillType.kEvenOdd)
    canvas.drawPath(ring, studio.picture() if chance.happens(0.08) else studio.material(colour, 0.4))
    if chance.happens(0.3):
        canvas.drawPath(ring, pen.stroke(colours.ink_on(chance, colour), chance.scale(0.015, 0.06)))
    if chance.happens(0.25):
        width = chance.uniform(0.04, 0.12)
        draw_bevel(canvas, outer, width, 0.4)
        draw_bevel(canvas, inner, -width, 0.4)


def draw_grid(studio: Studio, board: Board, colour: Colour) -> None:
    chance = studio.chance
    dash = chance.scale(0.03, 0.15) if chance.happens(0.15) else 0
    line = pen.stroke(colours.ink_on(chance, colour), chance.scale(0.008, 0.06), chance.scale(0.15, 1), dash)
    for x in range(board.columns + 1):
        studio.canvas.drawLine(x, 0, x, board.rows, line)
    for y in range(board.rows + 1):
        studio.canvas.drawLine(0, y, board.columns, y, line)


def draw_cells(studio: Studio, board: Board, colour: Colour) -> None:
    """Marks the cells of the floor. A tray of blocks is mostly bare, since its gaps must not look like pieces."""
    canvas, chance = studio.canvas, studio.chance
    bare = 28 if board.kind == Kind.TRAFFIC else 190
    look = chance.weighted({"bare": bare, "grid": 30, "plates": 28, "checks": 5, "dots": 7, "text": 3})
    if look == "grid":
        draw_grid(studio, board, colour)
    tone = shaded(colour, chance.choice([-1, 1]) * chance.scale(0.04, 0.3))
    inset, radius = chance.scale(0.02, 0.14), chance.choice([0, 0.06, 0.15])
    bevel = chance.uniform(0.03, 0.1) if board.kind == Kind.TRAFFIC and chance.happens(0.45) else 0
    strength = chance.uniform(0.1, 0.5)
    font, text = studio.lettering.font(chance), chance.choice([".", "-", "_", "o", "00", "+"])
    for x, y in board.cells():
        plate = pen.box(x, y, 1, 1).makeInset(inset, inset)
        if look == "plates":
            canvas.drawRoundRect(plate, radius, radius, pen.fill(tone))
            if bevel:
                draw_bevel(canvas, plate, bevel, strength)
        elif look == "checks" and (x + y) % 2:
            canvas.drawRect(pen.box(x, y, 1, 1), pen.fill(tone))
        elif look == "dots":
            shift = 0.5 if radius else 0
            canvas.drawCircle(x + shift, y + shift, inset, pen.fill(shaded(tone, -strength)))
        elif look == "text":
            canvas.drawPath(outline(font, text, x + 0.5, y + 0.5, 0.1 + inset), pen.fill(shaded(tone, -0.5)))


def mark_goal(studio: Studio, board: Board, floor: Colour, padding: float) -> None:
    canvas, chance = studio.canvas, studio.chance
    if board.goal is None or board.exit is None:
        return
    colour = chance.choice([colours.red(chance), colours.vivid(chance), colours.ink_on(chance, floor)])
    door = doorway(board, padding, padding + chance.scale(0.08, 1))
    centre, step = complex(door.centerX(), door.centerY()), complex(*board.exit)
    on_floor = 4 if board.kind == Kind.BLOCKS else 0.5
    look = chance.weighted({"bar": 4, "arrow": 3, "word": 2, "patch": on_floor})
    if look == "bar":
        canvas.drawRect(door, pen.fill(colour))
    elif look == "arrow":
        pen.arrow(
            canvas, centre, centre + step * chance.uniform(0.3, 0.6), chance.uniform(0.06, 0.12), colour
        )
    elif look == "word":
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(centre.real + step.real * 0.15, centre.imag + step.imag * 0.15)
            canvas.rotate(90 * step.real)
            studio.write(pen.centred(0, 0, 0.9, 0.25), colour, "EXIT")
    else:
        inset = chance.choice([0, chance.uniform(0.15, 0.4)])
        for cell in board.goal.cells():
            mark = pen.box(*cell, 1, 1).makeInset(inset, inset)
            canvas.drawRoundRect(mark, inset / 3, inset / 3, pen.fill(colour, 0.2 + 1.6 * inset))


def draw_coordinates(studio: Studio, board: Board, distance: float, floor: Colour) -> None:
    chance = studio.chance
    font, ink = studio.lettering.font(chance), pen.fill(colours.ink_on(chance, floor))
    shift, y = chance.choice([0, 0.5]), chance.choice([-distance, board.rows + distance])
    for column in range(board.columns):
        studio.canvas.drawPath(outline(font, str(column), column + shift, y, 0.2), ink)
    for row in range(board.rows):
        studio.canvas.drawPath(outline(font, str(row), -distance, row + shift, 0.2), ink)
