"""Flaw: turns with zip(*rows) alone. That mirrors a piece, and twice gives the piece back."""

from __future__ import annotations

from typing import List, Tuple

Picture = List[Tuple[bool, ...]]


def pictures(grid: list[list[int]], wanted: int) -> list[Picture]:
    def lift(r: int, c: int) -> list[tuple[int, int]]:
        if not (0 <= r < len(grid) and 0 <= c < len(grid)) or grid[r][c] != wanted:
            return []
        grid[r][c] = 1 - wanted
        return [(r, c), *lift(r + 1, c), *lift(r - 1, c), *lift(r, c + 1), *lift(r, c - 1)]

    lifted = (lift(r, c) for r in range(len(grid)) for c in range(len(grid)))
    return [crop(cells) for cells in lifted if cells]


def crop(cells: list[tuple[int, int]]) -> Picture:
    rows, columns = (sorted(set(axis)) for axis in zip(*cells))
    return [tuple((r, c) in cells for c in columns) for r in rows]


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    holes = pictures(game_board, 0)
    filled = 0
    for piece in pictures(table, 1):
        for _ in range(4):
            if piece in holes:
                holes.remove(piece)
                filled += sum(map(sum, piece))
                break
            piece = list(zip(*piece))
    return filled
