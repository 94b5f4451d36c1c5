"""What every drawing function needs."""

from dataclasses import dataclass

import skia

from . import colours, pen
from .chance import Chance
from .colours import Colour
from .lettering import Lettering, outline, word
from .textures import Textures, textured, tiled


@dataclass
class Studio:
    """A canvas whose unit is one cell of the board, and the supplies to draw on it."""

    canvas: skia.Canvas
    chance: Chance
    lettering: Lettering
    textures: Textures

    def material(self, colour: Colour, texture_share: float) -> skia.Paint:
        """A paint of about this colour: flat, fading or, with the given probability, textured."""
        chance = self.chance
        if chance.happens(texture_share):
            angle = chance.choice([0, 90, chance.uniform(0, 180)])
            surface = tiled(self.textures.surface(chance), chance.scale(2, 14), angle, (chance.random(), 0))
            return textured(colour, surface, chance.scale(0.05, 0.45))
        if chance.happens(0.15):
            other = colours.mixed(colour, colours.any_colour(chance), 0.3)
            return pen.gradient((0, -1), (chance.around(4), 7), colour, other)
        return pen.fill(colour)

    def picture(self) -> skia.Paint:
        """A paint that shows a busy picture."""
        origin = (self.chance.around(9), self.chance.around(9))
        picture = self.chance.choice(self.textures.pictures)
        return pen.shading(tiled(picture, self.chance.scale(4, 25), 0, origin))

    def emoji(self, rect: skia.Rect) -> None:
        self.canvas.drawImageRect(self.chance.choice(self.lettering.emoji), rect, pen.SMOOTH)

    def write(self, rect: skia.Rect, colour: Colour, text: str | None = None) -> None:
        """Writes a text, or else a made-up word, as large as fits."""
        font = self.lettering.font(self.chance)
        place = (rect.centerX(), rect.centerY(), rect.height(), rect.width())
        self.canvas.drawPath(outline(font, text or word(self.chance), *place), pen.fill(colour))
