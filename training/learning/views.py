"""Cuts the straightened squares out of a picture that the networks look at.

`src/scan/view.rs` does the same when a picture is read.
"""

import cv2
import numpy as np

from synthetic.chance import Chance
from synthetic.pen import Homography, Pixels

BEYOND = (128, 128, 128)
"""The colour of whatever lies outside the picture."""


def rectangle(left: float, top: float, width: float, height: float) -> Pixels:
    """The corners, clockwise from the top left."""
    return np.asarray(np.array([[0, 0], [width, 0], [width, height], [0, height]], float) + (left, top))


def between(source: Pixels, destination: Pixels) -> Homography:
    return cv2.getPerspectiveTransform(source.astype(np.float32), destination.astype(np.float32))


def mapped(homography: Homography, points: Pixels) -> Pixels:
    return cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(float), homography).reshape(points.shape)


def side_length(corners: Pixels) -> float:
    return float(np.sqrt(cv2.contourArea(corners.astype(np.float32))))


def view(picture: Pixels, to_picture: Homography, side: int) -> Pixels:
    """A square of so many pixels. The homography maps the unit square to its place in the picture."""
    step = side_length(mapped(to_picture, rectangle(0.4, 0.4, 0.2, 0.2))) * 5 / side
    while step > 3:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        to_picture, step = np.diag([0.5, 0.5, 1]) @ to_picture, step / 2
    size = side * 2 if step > 1.1 else side
    # OpenCV counts from the centre of the first pixel, and a homography here from its corner.
    to_centres = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
    matrix = to_centres @ to_picture @ np.diag([1 / size, 1 / size, 1]) @ np.linalg.inv(to_centres)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    square = cv2.warpPerspective(picture, matrix, (size, size), flags=flags, borderValue=BEYOND)
    return cv2.resize(square, (side, side), interpolation=cv2.INTER_AREA)


def recoloured(chance: Chance, picture: Pixels, is_wild: bool) -> Pixels:
    """Varies contrast and saturation. A wild change also swaps the channels, so that red means nothing."""
    saturation = chance.triangular(0.55, 1.25, 1)
    mixing = np.eye(3) * saturation + (1 - saturation) / 3
    contrast = chance.triangular(0.6, 1.2, 1)
    if is_wild:
        mixing = np.full((3, 3), 1 / 3) if chance.happens(0.1) else mixing[chance.sample(range(3), 3)]
        contrast *= -1 if chance.happens(0.25) else 1
    brightness = 128 * (1 - contrast) + chance.around(128 * abs(1 - abs(contrast)) + 5)
    return cv2.transform(picture, np.column_stack([mixing * contrast, np.full(3, brightness)]))


def shaken(chance: Chance, corners: Pixels, spread: float) -> Pixels:
    return np.asarray(
        corners + np.array([[chance.gauss(0, spread), chance.gauss(0, spread)] for _ in corners])
    )
