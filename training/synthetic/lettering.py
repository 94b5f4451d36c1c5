"""Text in many fonts, and emoji, which stand in for the drawings that games put on their pieces."""

import string
from pathlib import Path

import skia

from . import pen
from .chance import Chance

# These fonts have signs in the places of the digits.
SYMBOL_FONTS = ("D050000L", "StandardSymbols", "NotoColorEmoji", "MarkedFool", "Swift")
EMOJI = [
    *range(0x1F300, 0x1F3F0),
    *range(0x1F400, 0x1F4FD),
    *range(0x1F680, 0x1F6C6),
    *range(0x1F910, 0x1F9E0),
]
FACES = [*range(0x1F466, 0x1F484), *range(0x1F42D, 0x1F43D), *range(0x1F9D0, 0x1F9E0), 0x1F934, 0x1F977]
EMOJI_SIZE = 109
"""The one size at which the emoji font has pictures."""


class Lettering:
    """The fonts of a folder, which has a folder for each family."""

    def __init__(self, folder: Path) -> None:
        self.families: list[list[skia.Font]] = []
        for family in sorted(folder.iterdir()):
            files = [file for file in sorted(family.rglob("*.[ot]t[fc]")) if not file.is_symlink()]
            fonts = [font_of(file, 100) for file in files if not file.name.startswith(SYMBOL_FONTS)]
            if fonts:
                self.families.append(fonts)
        fonts = [font for family in self.families for font in family]
        self.chinese = [font for font in fonts if font.unicharToGlyph(ord("将"))]
        emoji_font = font_of(next(folder.rglob("NotoColorEmoji.ttf")), EMOJI_SIZE)
        self.emoji = [emoji_image(emoji_font, code) for code in EMOJI if emoji_font.unicharToGlyph(code)]
        self.faces = [emoji_image(emoji_font, code) for code in FACES]

    def font(self, chance: Chance) -> skia.Font:
        return chance.choice(chance.choice(self.families))


def font_of(file: Path, size: float) -> skia.Font:
    font = skia.Font(skia.Typeface.MakeFromFile(str(file)), size)
    font.setHinting(skia.FontHinting.kNone)
    return font


def emoji_image(font: skia.Font, code: int) -> skia.Image:
    pixels, canvas = pen.blank(136, 128)
    canvas.drawString(chr(code), 0, 101, font, skia.Paint())
    return skia.Image.fromarray(
        pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType
    ).withDefaultMipmaps()


def outline(font: skia.Font, text: str, x: float, y: float, height: float, widest: float = 99) -> skia.Path:
    """The shape of a text, centred on a point, with capitals of about this height."""
    glyphs = font.textToGlyphs(text)
    path = skia.Path()
    for glyph, left in zip(glyphs, font.getXPos(glyphs), strict=True):
        shape = font.getPath(glyph)
        if shape is not None:
            path.addPath(shape, left, 0)
    bounds = path.getBounds()
    scale = min(height / 70, widest / max(1, bounds.width()))
    placing = skia.Matrix.Translate(x, y).preScale(scale, scale)
    path.transform(placing.preTranslate(-bounds.centerX(), -bounds.centerY()))
    return path


def word(chance: Chance) -> str:
    if chance.happens(0.25):
        return str(chance.randrange(10 ** chance.randint(1, 4)))
    letters = "".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 9)))
    return chance.choice([letters, letters.upper(), letters.title()])


def chinese(chance: Chance, font: skia.Font, length: int) -> str:
    codes = (chance.randrange(0x4E00, 0x9FA0) for _ in range(60 * length))
    return "".join([chr(code) for code in codes if font.unicharToGlyph(code)][:length])
