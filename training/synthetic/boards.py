"""Random positions of each kind of puzzle. They look plausible, and need not be solvable."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from .chance import Chance

Cell = tuple[int, int]
"""A column and a row."""


class Kind(IntEnum):
    """The order is that of the networks' outputs."""

    TRAFFIC = 0
    BLOCKS = 1
    TILES = 2
    DECOY = 3
    """A grid that is no puzzle of ours, such as a chessboard or a keypad."""


@dataclass(frozen=True)
class Piece:
    x: int
    y: int
    width: int = 1
    height: int = 1
    is_target: bool = False
    is_wall: bool = False
    number: int = 0
    notch: Cell | None = None
    """A corner cell that an L-shaped piece lacks."""

    def cells(self) -> list[Cell]:
        box = [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]
        return [cell for cell in box if cell != self.notch]


@dataclass
class Board:
    kind: Kind
    columns: int
    rows: int
    pieces: list[Piece] = field(default_factory=list)
    goal: Piece | None = None
    """Where the target stands when it has reached the exit."""
    exit: Cell | None = None
    """The step that leads from the goal out of the board."""
    is_goal_usual: bool = True
    """An unusual goal must be drawn, since nobody could guess it."""

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.rows) for x in range(self.columns)]

    def free_cells(self) -> set[Cell]:
        return set(self.cells()).difference(*(piece.cells() for piece in self.pieces))


def random_board(chance: Chance, kind: Kind) -> Board:
    makers = {Kind.TRAFFIC: traffic, Kind.BLOCKS: blocks, Kind.TILES: tiles, Kind.DECOY: decoy}
    return makers[kind](chance)


def traffic(chance: Chance) -> Board:
    columns = rows = chance.weighted({4: 1, 5: 9, 6: 66, 7: 8, 8: 7, 9: 9})
    if chance.happens(0.025):
        columns = min(9, max(5, rows + chance.choice([-1, 1, 2])))
    is_usual = chance.happens(0.85)
    lane = (rows - 1) // 2 if is_usual else chance.randrange(rows)
    length = 3 if chance.happens(0.03) else 2
    start = chance.randint(0, columns - length - (0 if chance.happens(0.1) else 1))
    target = Piece(start, lane, length, 1, is_target=True)
    board = Board(Kind.TRAFFIC, columns, rows, [target], replace(target, x=columns - length), (1, 0))

    free = board.free_cells()
    walls = chance.randint(1, 3) if chance.happens(0.14) else 0
    if chance.happens(0.15):
        # An empty outer line makes a board look smaller than it is.
        column, row = chance.choice(
            [(0, -1), (columns - 1, -1), (-1, 0), (-1, rows - 1), (columns - 1, rows - 1)]
        )
        free = {(x, y) for x, y in free if x != column and y != row}
    wanted_free = len(free) * chance.triangular(0.05, 0.8, 0.25)
    for _ in range(40 * rows):
        length = chance.weighted({2: 70, 3: 29, 4: 0.4 if rows < 7 else 5})
        width, height = (1, 1) if walls else chance.choice([(length, 1), (1, length)])
        piece = Piece(chance.randrange(columns), chance.randrange(rows), width, height, is_wall=walls > 0)
        is_along_lane = piece.y == lane and height == 1
        if is_along_lane and (piece.x > start or chance.happens(0.8)):
            continue
        if free.issuperset(piece.cells()):
            board.pieces.append(piece)
            free.difference_update(piece.cells())
            walls = max(0, walls - 1)
        if len(free) <= wanted_free:
            break
    return turned(board, chance.weighted({0: 90, 1: 4, 2: 3, 3: 3}))


def turned(board: Board, quarters: int) -> Board:
    """The board after so many quarter turns clockwise."""
    if quarters == 0 or board.goal is None or board.exit is None:
        return board

    def turn(piece: Piece) -> Piece:
        x = board.rows - piece.y - piece.height
        return replace(piece, x=x, y=piece.x, width=piece.height, height=piece.width)

    pieces = [turn(piece) for piece in board.pieces]
    step = (-board.exit[1], board.exit[0])
    return turned(Board(board.kind, board.rows, board.columns, pieces, turn(board.goal), step), quarters - 1)


def blocks(chance: Chance) -> Board:
    sizes = {
        (4, 5): 76,
        (5, 4): 4,
        (4, 4): 3,
        (5, 5): 4,
        (4, 6): 3,
        (5, 6): 4,
        (6, 6): 4,
        (6, 5): 1,
        (6, 7): 1,
    }
    columns, rows = chance.weighted(sizes)
    x, y = chance.randint(0, columns - 2), chance.randint(0, rows - 2)
    if chance.happens(0.4):
        x, y = (columns - 2) // 2, 0
    board = Board(Kind.BLOCKS, columns, rows, [Piece(x, y, 2, 2, is_target=True)])
    board.goal, board.exit = Piece((columns - 2) // 2, rows - 2, 2, 2), (0, 1)
    if columns > rows:
        board.goal, board.exit = Piece(columns - 2, (rows - 2) // 2, 2, 2), (1, 0)
    elif chance.happens(0.1 if (columns, rows) == (4, 5) else 0.5):
        board.goal = Piece(chance.randint(0, columns - 2), rows - 2, 2, 2)
        board.is_goal_usual = False

    free = board.free_cells()
    gaps = chance.sample(sorted(free), chance.weighted({2: 80, 3: 6, 4: 9, 6: 5}))
    beside = [(gaps[0][0] + 1, gaps[0][1]), (gaps[0][0], gaps[0][1] + 1)]
    if chance.happens(0.5) and free.intersection(beside):
        gaps[1] = chance.choice(sorted(free.intersection(beside)))
    free.difference_update(gaps)

    shapes = {(1, 2): chance.scale(0.5, 5), (2, 1): chance.scale(0.3, 4), (1, 1): chance.scale(0.05, 1.5)}
    if (columns, rows) != (4, 5) or chance.happens(0.06):
        shapes |= {(1, 3): 0.4, (3, 1): 0.4, (2, 2): 0.6, (3, 2): 0.1, (2, 3): 0.1}
    has_bent_pieces = chance.happens(0.04)
    for x, y in board.cells():
        options = {Piece(x, y, *shape): weight for shape, weight in shapes.items()}
        if has_bent_pieces:
            options |= {Piece(x, y, 2, 2, notch=cell): 2 for cell in [(x + 1, y), (x, y + 1), (x + 1, y + 1)]}
        fitting = {piece: weight for piece, weight in options.items() if free.issuperset(piece.cells())}
        if fitting:
            board.pieces.append(chance.weighted(fitting))
            free.difference_update(board.pieces[-1].cells())
    return board


def tiles(chance: Chance) -> Board:
    columns = rows = chance.weighted({3: 30, 4: 42, 5: 20, 6: 4, 7: 2, 8: 2})
    if chance.happens(0.05):
        columns = max(3, rows + chance.choice([-1, 1]))
    board = Board(Kind.TILES, columns, rows)
    numbers = [*range(1, columns * rows), 0]
    if chance.happens(0.85):
        chance.shuffle(numbers)
    elif chance.happens(0.3):
        numbers.sort()
    board.pieces = [Piece(x, y, number=n) for (x, y), n in zip(board.cells(), numbers, strict=True) if n]
    return board


def decoy(chance: Chance) -> Board:
    columns = chance.randint(3, 9)
    return Board(Kind.DECOY, columns, columns if chance.happens(0.6) else chance.randint(3, 9))
