"""Colours, and the schemes by which games tell their pieces apart."""

import colorsys

from .boards import Board, Kind, Piece
from .chance import Chance

Colour = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)


def shaded(colour: Colour, amount: float) -> Colour:
    """Lighter for a positive amount, and darker for a negative one."""
    return mixed(colour, WHITE if amount > 0 else BLACK, min(1, abs(amount)))


def distance(a: Colour, b: Colour) -> float:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]), abs(a[2] - b[2]))


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def vivid(chance: Chance) -> Colour:
    saturation = 1 if chance.happens(0.2) else chance.uniform(0.35, 1)
    return colorsys.hsv_to_rgb(chance.random(), saturation, chance.triangular(0.35, 1, 1))


def red(chance: Chance) -> Colour:
    hue = chance.triangular(-0.035, 0.03, 0) % 1
    return colorsys.hsv_to_rgb(hue, chance.triangular(0.55, 1, 1), chance.triangular(0.5, 1, 0.95))


def wooden(chance: Chance) -> Colour:
    return colorsys.hsv_to_rgb(
        chance.uniform(0.06, 0.12), chance.uniform(0.25, 1), chance.uniform(0.35, 0.97)
    )


def greyish(chance: Chance, least: float = 0, most: float = 1) -> Colour:
    return colorsys.hsv_to_rgb(chance.random(), chance.uniform(0, 0.12), chance.uniform(least, most))


def any_colour(chance: Chance) -> Colour:
    return chance.weighted({vivid: 6, wooden: 1.5, greyish: 2.5})(chance)


def ground(chance: Chance) -> Colour:
    """A colour of the sort that lies behind things."""
    return chance.weighted(
        {
            WHITE: 20,
            BLACK: 5,
            greyish(chance, 0.8, 1): 15,
            greyish(chance, 0.05, 0.3): 12,
            greyish(chance): 12,
            wooden(chance): 14,
            shaded(vivid(chance), chance.around(0.85)): 22,
        }
    )


def ink_on(chance: Chance, colour: Colour) -> Colour:
    """A colour that can be read on this one."""
    opposite = -1 if lightness(colour) > chance.uniform(0.35, 0.65) else 1
    other = any_colour(chance)
    if chance.happens(0.3) and abs(lightness(other) - lightness(colour)) > 0.2:
        return other
    return shaded(colour, opposite * min(1, chance.uniform(0.45, 1.5)))


def apart_from(chance: Chance, others: list[Colour], least: float, source: str = "any") -> Colour:
    """A colour at some distance from all the others, if a few tries find one."""
    for _ in range(30):
        colour = vivid(chance) if source == "vivid" and chance.happens(0.88) else any_colour(chance)
        if all(distance(colour, other) >= least for other in others):
            break
    return colour


def scheme(chance: Chance, board: Board, floor: Colour, name: str) -> dict[Piece, Colour]:
    """The colour of each piece. The target is mostly red, and otherwise the odd one out."""
    base = wooden(chance) if chance.happens(0.3) else apart_from(chance, [floor], 0.15)
    if name == "hollow":
        base = floor
    elif chance.happens(0.12):
        base = shaded(floor, chance.choice([-1, 1]) * chance.uniform(0.1, 0.4))

    target = red(chance)
    if chance.happens(0.1 if name == "each" else 0.33) or distance(target, base) < 0.12:
        base = red(chance) if name != "hollow" and chance.happens(0.35) else base
        target = apart_from(chance, [floor, base], 0.3)
    if board.kind == Kind.BLOCKS and name != "each" and chance.happens(0.35):
        target = base

    few = [base] + [apart_from(chance, [floor, target], 0.15) for _ in range(chance.randint(1, 4))]
    by_shape: dict[tuple[int, int], Colour] = {}
    ignores_direction = chance.happens(0.5)
    colours = {piece: target for piece in board.pieces if piece.is_target}
    for piece in board.pieces:
        if piece.is_target:
            continue
        if name == "each":
            colours[piece] = apart_from(chance, [floor, target, *list(colours.values())[-6:]], 0.17, "vivid")
        elif name == "few":
            colours[piece] = chance.choice(few)
        elif name == "shape":
            shape = (piece.width * piece.height, 0 if ignores_direction else piece.width)
            colours[piece] = by_shape.setdefault(shape, few[len(by_shape) % len(few)])
        else:
            colours[piece] = base

    if name == "each" and chance.happens(0.18):
        paleness = chance.uniform(0.2, 0.55)
        return {piece: shaded(colour, paleness) for piece, colour in colours.items()}
    return colours
