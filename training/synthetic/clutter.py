"""What surrounds a board: the buttons, text and panels of a screen, or things on a table."""

import skia

from . import colours, pen
from .colours import Colour
from .lettering import outline, word
from .studio import Studio


def draw_ground(studio: Studio, area: skia.Rect, colour: Colour, texture_share: float) -> None:
    paint = studio.picture() if studio.chance.happens(0.1) else studio.material(colour, texture_share)
    studio.canvas.drawRect(area, paint)


def draw_interface(studio: Studio, area: skia.Rect, board: skia.Rect, page: Colour) -> None:
    """Fills the area as a game or a page would. The board is drawn afterwards, on top."""
    canvas, chance = studio.canvas, studio.chance
    if chance.happens(0.4):
        window = board.makeOutset(chance.scale(0.1, 2), chance.scale(0.2, 3))
        canvas.drawRect(window.makeOutset(0.03, 0.03), pen.fill(colours.any_colour(chance)))
        canvas.drawRect(window, studio.material(page, 0.2))
        canvas.drawRect(
            pen.box(window.left(), window.top(), window.width(), 0.35), pen.fill(colours.ground(chance))
        )

    with skia.AutoCanvasRestore(canvas):
        canvas.clipRect(board.makeOutset(0.05, 0.05), skia.ClipOp.kDifference)
        accent = colours.any_colour(chance)
        for edge, direction in [(board.top(), -1), (board.bottom(), 1)]:
            for _ in range(chance.choice([0, 1, 1, 2])):
                height = chance.uniform(0.35, 1.3)
                middle = edge + direction * (chance.scale(0.08, 0.9) + height / 2)
                draw_row(studio, pen.centred(board.centerX(), middle, board.width(), height), accent, page)
                edge = middle + direction * height / 2
        for _ in range(chance.choice([0, 2, 5, 10])):
            x, y = chance.uniform(area.left(), area.right()), chance.uniform(area.top(), area.bottom())
            spot = pen.centred(x, y, chance.scale(0.8, 7), chance.scale(0.4, 5))
            if not spot.intersects(board):
                draw_thing(studio, spot, accent, page)


def draw_row(studio: Studio, row: skia.Rect, accent: Colour, page: Colour) -> None:
    """Draws a title or a row of buttons."""
    chance = studio.chance
    if chance.happens(0.35):
        studio.write(row.makeInset(0.2, row.height() * 0.2), colours.ink_on(chance, page))
        return
    count, radius = chance.randint(1, 5), chance.choice([0, 0.1, 0.3])
    gap, ink = chance.uniform(0.03, 0.2), colours.ink_on(chance, accent)
    width = row.width() / count
    for index in range(count):
        button = pen.box(row.left() + index * width, row.top(), width, row.height()).makeInset(gap * width, 0)
        studio.canvas.drawRoundRect(button, radius, radius, pen.fill(accent))
        studio.canvas.drawRoundRect(button, radius, radius, pen.stroke(ink, 0.03, gap * 4))
        studio.write(button.makeInset(0.1, row.height() * 0.3), ink)


def draw_thing(studio: Studio, spot: skia.Rect, accent: Colour, page: Colour) -> None:
    canvas, chance = studio.canvas, studio.chance
    look = chance.choice(["text", "text", "panel", "picture", "emoji", "buttons", "lines"])
    if look == "text":
        font, ink = studio.lettering.font(chance), pen.fill(colours.ink_on(chance, page))
        size = chance.scale(0.12, 0.4)
        for line in range(min(6, int(spot.height() / size / 2) + 1)):
            text = f"{word(chance)} {word(chance)}"
            canvas.drawPath(outline(font, text, spot.centerX(), spot.top() + line * size * 2, size), ink)
    elif look in ("panel", "picture"):
        paint = studio.picture() if look == "picture" else studio.material(colours.ground(chance), 0.3)
        canvas.drawRoundRect(spot, 0.1, 0.1, paint)
    elif look == "emoji":
        studio.emoji(pen.centred(spot.centerX(), spot.centerY(), spot.height(), spot.height()))
    elif look == "buttons":
        for line in range(int(spot.height()) + 1):
            draw_row(studio, pen.box(spot.left(), spot.top() + line * 0.9, spot.width(), 0.7), accent, page)
    else:
        for _ in range(chance.randint(1, 8)):
            xs = [chance.uniform(spot.left(), spot.right()) for _ in range(2)]
            ys = [chance.uniform(spot.top(), spot.bottom()) for _ in range(2)]
            canvas.drawLine(xs[0], ys[0], xs[1], ys[1], pen.stroke(accent, 0.04))


def draw_table(studio: Studio, board: skia.Rect) -> None:
    """Covers the picture with a table, and strews things around the place of the board."""
    canvas, chance = studio.canvas, studio.chance
    colour = colours.ground(chance)
    canvas.drawPaint(studio.picture() if chance.happens(0.1) else studio.material(colour, 0.7))
    for _ in range(chance.choice([0, 0, 2, 6])):
        with skia.AutoCanvasRestore(canvas):
            canvas.rotate(chance.uniform(0, 360), board.centerX(), board.centerY())
            spot = pen.box(
                board.right() + chance.uniform(0, 3), chance.around(3), chance.scale(1, 6), chance.scale(1, 6)
            )
            draw_thing(studio, spot, colours.any_colour(chance), colour)
