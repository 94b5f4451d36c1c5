// Sets of squares on the board: the shapes that strokes draw and that parts have.

import type { Square } from "../../generated/board";

/** The whole numbers between two, with both ends, in rising order. */
export function range(from: number, to: number): number[] {
  const first = Math.min(from, to);
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, nth) => first + nth);
}

/** The rectangle between two opposite corners, in reading order. */
export function rectangle(from: Square, to: Square): Square[] {
  const columns = range(from[1], to[1]);
  return range(from[0], to[0]).flatMap((row) => columns.map((column): Square => [row, column]));
}

/** The part of a row or of a column that leads from one square most nearly to another. */
export function line(from: Square, to: Square): Square[] {
  const isHorizontal = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  return rectangle(from, isHorizontal ? [from[0], to[1]] : [to[0], from[1]]);
}

/** Every line of some length that covers a square. The horizontal ones come first. */
export function linesThrough([row, column]: Square, length: number): Square[][] {
  const offsets = range(0, length - 1);
  const horizontal = offsets.map((back) =>
    rectangle([row, column - back], [row, column - back + length - 1]),
  );
  const vertical = offsets.map((back) =>
    rectangle([row - back, column], [row - back + length - 1, column]),
  );
  return [...horizontal, ...vertical];
}

export function shifted(squares: Square[], [rows, columns]: Square): Square[] {
  return squares.map(([row, column]) => [row + rows, column + columns]);
}

/**
 * The places that a shape can take after a quarter turn clockwise. Each of them puts another square
 * of the turned shape where the first square was.
 */
export function quarterTurns(squares: Square[]): Square[][] {
  const [row, column] = squares[0]!;
  const turned = squares
    .map(([row, column]): Square => [column, -row])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return turned.map((pivot) => shifted(turned, [row - pivot[0], column - pivot[1]]));
}
