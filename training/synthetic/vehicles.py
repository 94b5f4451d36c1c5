"""Cars, lorries and boats as seen from above."""

import skia

from . import colours, pen
from .chance import Chance
from .colours import BLACK, WHITE, Colour, shaded
from .studio import Studio


def draw_vehicle(studio: Studio, rect: skia.Rect, colour: Colour, fleet: int, model: int) -> None:
    """Draws a vehicle along the longer side of the rectangle.

    The fleet seeds the manner in which all vehicles of a board are drawn, and the model seeds this one's shape.
    """
    canvas, manner, design = studio.canvas, Chance(fleet), Chance(fleet + model + 1)
    length, width = max(rect.width(), rect.height()), min(rect.width(), rect.height())
    width *= manner.uniform(0.72, 1.08) * design.uniform(0.85, 1)
    is_long = length > 2.1
    length *= design.triangular(0.82, 1, 1)
    is_moulded = manner.happens(0.35)
    glass = shaded(colour, design.choice([-0.35, -0.2, 0.35]))
    if not is_moulded:
        glass = manner.choice([colours.greyish(manner, 0, 0.3), (0.6, 0.8, 0.92), (0.15, 0.25, 0.35), WHITE])
    edge = pen.stroke(
        shaded(colour, -manner.uniform(0.3, 1)), manner.scale(0.01, 0.05), manner.choice([0, 1, 1])
    )
    gloss = manner.choice([0, 0.2, 0.45])
    if colours.distance(colour, BLACK) < 0.15 or colours.distance(colour, WHITE) < 0.1:
        glass = colours.mixed(glass, (0.5, 0.55, 0.6), 0.5)

    def part(x: float, size: float, breadth: float, tone: Colour, radius: float) -> None:
        """Draws a panel whose place and size are shares of the vehicle's, from -0.5 at its tail."""
        shape = pen.rounded(pen.centred(x * length, 0, size * length, breadth * width), radius)
        tones = [shaded(tone, -gloss), shaded(tone, gloss / 2), tone, shaded(tone, -gloss)]
        canvas.drawPath(shape, pen.gradient((0, -breadth * width / 2), (0, breadth * width / 2), *tones))
        canvas.drawPath(shape, edge)

    def pair(x: float, y: float, size: float, breadth: float, tone: Colour) -> None:
        for side in (-1, 1):
            spot = pen.centred(x * length, side * y * width, size, breadth)
            canvas.drawRoundRect(spot, 0.04, 0.04, pen.fill(tone))

    def window(x: float, size: float) -> None:
        near, far = x * length, (x + size) * length
        corners = [(near, -0.3 * width), (far, -0.4 * width), (far + size / 2, 0), (far, 0.4 * width)]
        canvas.drawPath(pen.polygon(*corners, (near, 0.3 * width)), pen.fill(glass))

    def lorry() -> None:
        cab = design.uniform(0.18, 0.36)
        load = (
            colour
            if is_moulded or design.happens(0.6)
            else design.choice([WHITE, colours.any_colour(design)])
        )
        part(0, 0.9, 0.5, shaded(colour, -0.5), 0)
        part(0.5 - cab / 2, cab, design.uniform(0.8, 1), colour, design.uniform(0.05, 0.25))
        part(-cab / 2 - 0.01, 0.98 - cab, 1, load, design.uniform(0, 0.15))
        window(0.5 - cab * 0.55, cab * 0.25)
        ribs = design.choice([0, 2, 4, 7, 12])
        if design.happens(0.3):
            for y in (0.08, 0.25):
                pair(-cab / 2, y, (0.9 - cab) * length, 0.04, shaded(load, -0.25))
        for rib in range(ribs):
            tone = shaded(load, design.choice([-0.2, 0.25]))
            part(-0.46 + (0.9 - cab) * (rib + 0.5) / ribs, 0.35 / ribs, 0.75, tone, 0.02)

    def car() -> None:
        part(0, 1, 1, colour, design.uniform(0.08, 0.42))
        if not is_moulded and design.happens(0.15):
            part(0, design.uniform(0.3, 0.5), 1, colours.ink_on(design, colour), 0.05)
        if not is_moulded and design.happens(0.25):
            pair(0, design.uniform(0.05, 0.15), length * 0.95, 0.08, colours.ink_on(design, colour))
        front, back = design.uniform(0.02, 0.18), design.uniform(-0.33, -0.15)
        window(front, design.uniform(0.07, 0.15))
        window(back, -design.uniform(0.04, 0.11))
        pair((front + back) / 2, 0.39, (front - back) * length, 0.07, glass)
        roof = shaded(colour, design.around(0.25)) if design.happens(0.8) else colours.greyish(design)
        part((front + back) / 2, front - back, 0.62, roof, 0.08)
        if design.happens(0.2):
            part((front + back) / 2, 0.07, 0.5, colours.any_colour(design), 0.02)
        pair(0.45, 0.3, 0.09, 0.15, glass if is_moulded else (1, 0.95, 0.7))
        pair(front + 0.05, 0.52, 0.07, 0.12, colour)

    def boat() -> None:
        half, beam = length / 2, width / 2
        hull = pen.polygon((-half, -beam), (half - 0.6, -beam), (half, 0), (half - 0.6, beam), (-half, beam))
        canvas.drawPath(hull, pen.fill(colour))
        canvas.drawPath(hull, edge)
        for _ in range(design.randint(1, 4)):
            part(design.uniform(-0.3, 0.1), design.uniform(0.1, 0.3), 0.6, colours.ground(design), 0.1)

    with skia.AutoCanvasRestore(canvas):
        canvas.translate(rect.centerX(), rect.centerY())
        canvas.rotate((0 if rect.width() > rect.height() else 90) + studio.chance.choice([0, 180]))
        if manner.happens(0.45):
            shadow = pen.centred(0.04, 0.04, length + 0.05, width + 0.08)
            canvas.drawRoundRect(shadow, 0.25, 0.25, pen.fill(BLACK, manner.uniform(0.15, 0.5)))
        if manner.happens(0.4):
            pair(0.3, 0.48, 0.3, 0.14, BLACK)
            pair(-0.3, 0.48, 0.3, 0.14, BLACK)
        if manner.happens(0.07):
            boat()
        elif is_long and design.happens(0.8):
            lorry()
        else:
            car()
        for _ in range(manner.choice([0, 0, 8, 20])):
            glint = pen.centred(
                design.around(0.42) * length, design.around(0.38) * width, *glint_size(design)
            )
            canvas.drawOval(glint, pen.fill(shaded(colour, design.around(0.8)), 0.7))


def glint_size(design: Chance) -> tuple[float, float]:
    return design.choice([(design.scale(0.1, 0.6), 0.04), (0.04, design.scale(0.1, 0.4))])
