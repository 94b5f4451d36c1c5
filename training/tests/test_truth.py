"""The truth that the networks learn from agrees with the pictures that they are shown."""

import cv2
import numpy as np
import pytest

from learning import locator, reader
from learning.views import between, mapped, rectangle, view
from synthetic.boards import Kind, random_board
from synthetic.camera import photo_camera
from synthetic.chance import Chance
from synthetic.scenes import Placed, Scene

SEEDS = range(40)


def painted_scene(chance):
    """A traffic board in perspective, on which exactly the occupied cells are white."""
    board = random_board(chance, Kind.TRAFFIC)
    camera = photo_camera(chance, board, 30)
    pixels = np.zeros((camera.height, camera.width, 3), np.uint8)
    for piece in board.pieces:
        corners = mapped(camera.plane(), rectangle(piece.x, piece.y, piece.width, piece.height))
        cv2.fillConvexPoly(pixels, corners.round().astype(np.int32), (255, 255, 255))
    return Scene(cv2.imencode(".png", pixels)[1].tobytes(), [Placed(board, camera.plane())])


@pytest.mark.parametrize("kind", [Kind.TRAFFIC, Kind.BLOCKS, Kind.TILES])
def test_pieces_lie_apart_on_the_board_and_one_is_the_target(kind):
    for seed in SEEDS:
        board = random_board(Chance(seed), kind)
        cells = [cell for piece in board.pieces for cell in piece.cells()]
        assert len(set(cells)) == len(cells)
        assert set(cells) < set(board.cells())
        assert sum(piece.is_target for piece in board.pieces) == (kind != Kind.TILES)


def test_the_reader_is_told_what_each_cell_of_its_view_holds(monkeypatch):
    monkeypatch.setattr(reader, "recoloured", lambda chance, picture, is_wild: picture)
    compared = 0
    for seed in SEEDS:
        chance = Chance(seed)
        scene = painted_scene(chance)
        guess = reader.Guess(chance, scene.boards[0])
        example = reader.example(chance, scene, guess, reader.LARGE_VIEW)
        if guess.error > reader.WELL_PLACED:
            continue
        middles = example["pixels"][reader.CELL // 2 :: reader.CELL, reader.CELL // 2 :: reader.CELL, 0]
        is_on_board = example["content"] > reader.OUTSIDE
        assert ((middles > 128) == (example["content"] > reader.EMPTY))[is_on_board].all(), seed
        compared += is_on_board.sum()
    assert compared > 500


def test_the_locator_is_told_the_corners_clockwise_even_in_a_mirror():
    scene = painted_scene(Chance(1))
    inner = rectangle(0.2, 0.2, 0.6, 0.6)
    truth = locator.truth(scene, between(scene.boards[0].corners(), inner[[1, 0, 3, 2]]))
    assert truth["board"][5, 5] == 1
    assert truth["board"][0, 0] == 0
    np.testing.assert_allclose(truth["corners"][:, 5, 5].reshape(4, 2) + 0.55, inner, atol=1e-4)


def test_a_view_of_the_whole_picture_is_that_picture():
    picture = Chance(1).arrays().integers(0, 255, (16, 16, 3), np.uint8)
    assert (view(picture, np.diag([16.0, 16, 1]), 16) == picture).all()
