"""Stocks of surfaces and of busy pictures. They are made once, since every scene needs several."""

import cv2
import numpy as np
import skia

from . import colours, pen
from .chance import Chance
from .colours import Colour
from .lettering import Lettering
from .pen import Pixels

SIDE = 192


def noise(chance: Chance, columns: int, rows: int, side: int = SIDE) -> Pixels:
    """Smooth noise around zero, with so many bumps across and down."""
    coarse = chance.arrays().standard_normal((rows, columns), dtype=np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def clouds(chance: Chance, side: int = SIDE) -> Pixels:
    falloff = chance.uniform(0.45, 1.1)
    total = np.sum([noise(chance, 3 << i, 3 << i, side) * falloff**i for i in range(6)], axis=0)
    return np.asarray(total / total.std())


def grain(chance: Chance) -> Pixels:
    """The grain of wood, which runs from left to right."""
    fibres = noise(chance, chance.randint(2, 8), chance.randint(30, 150))
    rings = np.sin(
        noise(chance, 2, 5) * chance.uniform(2, 9) + np.arange(SIDE)[:, None] * chance.scale(0.1, 0.8)
    )
    return np.asarray(fibres * 0.8 + rings * chance.random() + noise(chance, 2, 6) * 0.5)


def repeated(chance: Chance) -> Pixels:
    """A regular pattern, such as dots, stripes or checks."""
    y, x = np.mgrid[:SIDE, :SIDE] * (2 * np.pi * chance.randint(3, 14) / SIDE)
    waves = [
        np.cos(x) + np.cos(y),
        np.cos(x) * np.cos(y),
        np.cos(x + y),
        np.cos(y),
        np.minimum(np.cos(x), np.cos(y)),
    ]
    wave = chance.choice(waves)
    if chance.happens(0.4):
        wave = np.cos(wave * chance.uniform(2, 5))
    return np.asarray(1.6 * np.tanh((wave + chance.around(0.5)) * chance.scale(1, 8)))


def busy_picture(chance: Chance, lettering: Lettering, has_figure: bool) -> Pixels:
    """Something like a painting or a photo: overlapping shapes, and perhaps a head on shoulders."""
    pixels, canvas = pen.blank(SIDE, SIDE)
    mood = colours.any_colour(chance)
    harmony = chance.uniform(0.1, 0.8)
    palette = [colours.mixed(colours.any_colour(chance), mood, harmony) for _ in range(5)]

    def dab(x: float, y: float, size: float) -> None:
        colour = colours.shaded(chance.choice(palette), chance.triangular(-0.9, 0.7, 0))
        with skia.AutoCanvasRestore(canvas):
            canvas.rotate(chance.uniform(0, 180), x, y)
            shape = pen.centred(x, y, size, size * chance.scale(0.08, 1))
            canvas.drawOval(shape, pen.fill(colour) if chance.happens(0.8) else pen.stroke(colour, 1.5))

    canvas.drawPaint(pen.gradient((0, 0), (chance.around(SIDE), SIDE), palette[0], palette[1]))
    for _ in range(chance.choice([0, 10, 60] if has_figure else [20, 80, 250])):
        dab(chance.uniform(0, SIDE), chance.uniform(0, SIDE), chance.scale(8, 120))
    if has_figure:
        for _ in range(90):
            dab(chance.gauss(SIDE / 2, 35), chance.gauss(SIDE * 0.9, 25), chance.scale(8, 70))
        size = chance.uniform(80, 170)
        head = pen.centred(chance.gauss(SIDE / 2, 12), chance.gauss(SIDE * 0.42, 12), size, size)
        canvas.drawImageRect(chance.choice(lettering.faces), head, pen.SMOOTH)
        for _ in range(chance.randint(0, 40)):
            dab(
                chance.gauss(head.centerX(), size / 4),
                chance.gauss(head.top(), size / 6),
                chance.scale(6, 50),
            )

    y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32)
    wobble = chance.uniform(0, 4)
    x, y = x + noise(chance, 14, 14) * wobble, y + noise(chance, 14, 14) * wobble
    warped = cv2.remap(pixels[..., :3], x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    lit = warped * (chance.uniform(0.55, 1.1) + clouds(chance)[..., None] * chance.uniform(0.03, 0.22))
    grey = lit.mean(axis=2, keepdims=True)
    return np.asarray(grey + (lit - grey) * chance.uniform(0.3, 1.1))


class Textures:
    """Surfaces are grey and take the colour that lies under them. Pictures have colours of their own."""

    def __init__(self, chance: Chance, lettering: Lettering, count: int) -> None:
        def surface(values: Pixels) -> skia.Image:
            return pen.image(128 + 55 * values[..., None]).withDefaultMipmaps()

        def picture(has_figure: bool) -> skia.Image:
            return pen.image(busy_picture(chance, lettering, has_figure)).withDefaultMipmaps()

        self.woods = [surface(grain(chance)) for _ in range(count // 8)]
        self.stones = [surface(clouds(chance)) for _ in range(count // 8)]
        self.patterns = [surface(repeated(chance)) for _ in range(count // 8)]
        self.pictures = [picture(has_figure=False) for _ in range(count // 3)]
        self.portraits = [picture(has_figure=True) for _ in range(count)]

    def surface(self, chance: Chance) -> skia.Image:
        return chance.choice(chance.choices([self.woods, self.stones, self.patterns], [5, 4, 1.5])[0])


def tiled(texture: skia.Image, size: float, angle: float, origin: tuple[float, float]) -> skia.Shader:
    """A texture that repeats without end, with copies of this size."""
    placing = skia.Matrix.Translate(*origin).preRotate(angle).preScale(size / SIDE, size / SIDE)
    return texture.makeShader(skia.TileMode.kMirror, skia.TileMode.kMirror, pen.SMOOTH, placing)


def textured(colour: Colour, surface: skia.Shader, strength: float) -> skia.Paint:
    """A paint of this colour, which the surface makes lighter and darker."""
    rows = [[strength, 0, 0, 0, channel - strength / 2] for channel in colour] + [[0, 0, 0, 1, 0]]
    paint = pen.shading(surface)
    paint.setColorFilter(skia.ColorFilters.Matrix([value for row in rows for value in row]))
    return paint
