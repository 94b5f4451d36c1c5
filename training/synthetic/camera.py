"""Where a board lies in a picture, and what a lens, a sensor and a file do to that picture."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .boards import Board, Kind
from .chance import Chance
from .pen import Homography, Pixels
from .textures import noise


@dataclass
class Camera:
    """A view of a board. The board's plane is at height 0, and a cell is the unit of length."""

    projection: Homography
    """A 3×4 matrix from points in space to pixels."""
    width: int
    height: int

    def plane(self, height: float = 0) -> Homography:
        """The map to pixels from the plane at this height above the board."""
        x, y, z, origin = self.projection.T
        return np.stack([x, y, origin + z * height], axis=1)


def corners_of(board: Board, homography: Homography) -> Pixels:
    corners = np.array([[[0, 0], [board.columns, 0], [board.columns, board.rows], [0, board.rows]]], float)
    return np.asarray(cv2.perspectiveTransform(corners, homography)[0])


def screen_camera(chance: Chance, board: Board) -> Camera:
    """A view straight from the front. A window may stretch the cells."""
    stretch = chance.scale(0.72, 1.38) if chance.happens(0.2) else 1
    projection = np.array([[stretch, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1]], float)
    return framed(chance, board, projection, chance.weighted({0: 14, 0.06: 16, 0.3: 30, 1: 25, 2.6: 15}))


def photo_camera(chance: Chance, board: Board, steepest: float) -> Camera:
    """A view through a lens, at most so many degrees from straight above."""

    def rotation(x: float, y: float, z: float) -> Homography:
        return cv2.Rodrigues(np.radians([x, y, z]))[0]

    turn = chance.gauss(0, 6) if chance.happens(0.75) else chance.around(45)
    if board.kind != Kind.TILES and chance.happens(0.5 if board.kind == Kind.TRAFFIC else 0.15):
        turn += chance.choice([90, 180, 270])
    tilt = chance.triangular(0, steepest, steepest / 2.5)
    bearing = chance.gauss(math.pi, 0.3) if chance.happens(0.55) else chance.uniform(0, math.tau)
    pose = rotation(tilt * math.cos(bearing), tilt * math.sin(bearing), 0) @ rotation(0, 0, turn)
    # Heights point towards the camera, which looks along the third axis.
    pose = pose @ np.diag([1, 1, -1])
    distance = max(board.columns, board.rows) * chance.scale(1.4, 3.5)
    origin = np.array([0, 0, distance]) - pose @ [board.columns / 2, board.rows / 2, 0]
    return framed(chance, board, np.column_stack([pose, origin]), chance.weighted({0.15: 2, 0.5: 5, 1.2: 3}))


def framed(chance: Chance, board: Board, projection: Homography, most_margin: float) -> Camera:
    """Chooses the picture's edges, with margins of up to so many times the board's size."""
    corners = corners_of(board, Camera(projection, 0, 0).plane())
    low, high = corners.min(axis=0), corners.max(axis=0)
    size = float((high - low).max())
    across, down = most_margin, most_margin
    if chance.happens(0.4):
        across, down = chance.choice([(min(across, 0.06), min(down * 1.5, 1)), (across, min(down, 0.2))])
    low = low - size * np.array([chance.uniform(-0.005, across), chance.uniform(-0.005, down)]) / (
        1 + (across > 1)
    )
    high = high + size * np.array([chance.uniform(-0.005, across), chance.uniform(-0.005, down)]) / (
        1 + (down > 1)
    )
    scale = min(chance.uniform(170, 400) / size, 600 / float((high - low).max()))
    framing = np.array([[scale, 0, -low[0] * scale], [0, scale, -low[1] * scale], [0, 0, 1]])
    width, height = np.round((high - low) * scale).astype(int).tolist()
    return Camera(framing @ projection, width, height)


def photographed(chance: Chance, pixels: Pixels) -> Pixels:
    """Adds uneven light, glare, a colour cast, blur and noise."""
    height, width = pixels.shape[:2]
    light = chance.uniform(0.65, 1.12) + noise(chance, 3, 3, 32) * chance.uniform(0.02, 0.13)
    if chance.happens(0.3):
        light *= 1 - chance.uniform(0.15, 0.45) / (1 + np.exp(-noise(chance, 3, 3, 32) * chance.scale(2, 12)))
    cast = np.array([1 + chance.gauss(0, 0.05), 1, 1 + chance.gauss(0, 0.07)], np.float32)
    gain = cv2.resize(light[..., None] * cast, (width, height))
    haze = np.maximum(noise(chance, 4, 4, 32) - 0.8, 0) * chance.choice([0, 0, 25, 70]) + chance.uniform(
        0, 25
    )
    grain = chance.arrays().standard_normal((height // 2, width // 2), np.float32) * chance.uniform(0, 5)
    added = cv2.resize(haze, (width, height)) + cv2.resize(grain, (width, height))
    lit = np.clip(pixels * gain + added[..., None], 0, 255).astype(np.uint8)
    return np.asarray(cv2.GaussianBlur(lit, (0, 0), chance.scale(0.3, 1.3)))


def saved(chance: Chance, pixels: Pixels) -> bytes:
    """The picture as a JPEG file, which is mostly of a quality that loses next to nothing."""
    if chance.happens(0.12):
        share = chance.uniform(0.45, 0.8)
        small = cv2.resize(pixels, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
        pixels = cv2.resize(small, pixels.shape[1::-1])
    settings = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 90)]
    if chance.happens(0.65):
        settings = [
            cv2.IMWRITE_JPEG_QUALITY,
            94,
            cv2.IMWRITE_JPEG_SAMPLING_FACTOR,
            cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444,
        ]
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), settings)[1].tobytes()
