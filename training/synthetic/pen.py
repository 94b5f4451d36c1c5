"""Short ways to draw with Skia."""

from typing import Any

import numpy as np
import skia
from numpy.typing import NDArray

from .colours import Colour

Pixels = NDArray[Any]
"""Rows of red, green and blue values."""
Homography = NDArray[Any]
"""A 3×3 matrix that maps one plane to another."""

SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kNearest)


def fill(colour: Colour, alpha: float = 1) -> skia.Paint:
    paint = skia.Paint()
    paint.setAntiAlias(True)
    paint.setColor4f(skia.Color4f(*colour, alpha))
    return paint


def stroke(colour: Colour, width: float, alpha: float = 1, dash: float = 0) -> skia.Paint:
    paint = fill(colour, alpha)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    if dash:
        paint.setPathEffect(skia.DashPathEffect.Make([dash, dash], 0))
    return paint


def shading(shader: skia.Shader) -> skia.Paint:
    # `Paint.setShader` would copy the shader with its image, which takes a thousand times as long.
    return skia.Paint(Shader=shader, AntiAlias=True)


def gradient(start: tuple[float, float], end: tuple[float, float], *colours: Colour) -> skia.Paint:
    stops = [skia.Color4f(*colour, 1).toColor() for colour in colours]
    return shading(skia.GradientShader.MakeLinear([start, end], stops))


def box(x: float, y: float, width: float, height: float) -> skia.Rect:
    return skia.Rect.MakeXYWH(x, y, width, height)


def centred(x: float, y: float, width: float, height: float) -> skia.Rect:
    return box(x - width / 2, y - height / 2, width, height)


def rounded(rect: skia.Rect, radius: float) -> skia.Path:
    path = skia.Path()
    path.addRoundRect(rect, radius, radius)
    return path


def polygon(*points: tuple[float, float]) -> skia.Path:
    path = skia.Path()
    path.addPoly([skia.Point(*point) for point in points], True)
    return path


def matrix(homography: Homography) -> skia.Matrix:
    return skia.Matrix.MakeAll(*(homography / homography[2, 2]).flatten().tolist())


def image(pixels: Pixels) -> skia.Image:
    """An opaque image of values from 0 to 255."""
    rgba = np.full((*pixels.shape[:2], 4), 255, np.uint8)
    rgba[..., :3] = np.clip(pixels, 0, 255)
    return skia.Image.fromarray(rgba, colorType=skia.kRGBA_8888_ColorType)


def blank(width: int, height: int) -> tuple[Pixels, skia.Canvas]:
    """Transparent pixels, and a canvas that draws on them."""
    pixels = np.zeros((height, width, 4), np.uint8)
    return pixels, skia.Canvas(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)


def arrow(canvas: skia.Canvas, start: complex, end: complex, width: float, colour: Colour) -> None:
    """Draws an arrow between two points, which are given as complex numbers."""
    along = (end - start) / abs(end - start) * width
    neck = end - 3 * along
    canvas.drawLine(start.real, start.imag, neck.real, neck.imag, stroke(colour, width))
    head = [end, neck + 1.8j * along, neck - 1.8j * along]
    canvas.drawPath(polygon(*((point.real, point.imag) for point in head)), fill(colour))
