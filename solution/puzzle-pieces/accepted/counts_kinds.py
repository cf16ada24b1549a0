"""The set of a shape's turns names its kind. Each kind fills min(holes, pieces) holes."""

from __future__ import annotations

from collections import Counter
from typing import FrozenSet

Shape = FrozenSet[complex]  # cells as complex numbers, which times 1j turns


def shapes(grid: list[list[int]], wanted: int) -> list[Shape]:
    left = {complex(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == wanted}
    found = []
    while left:
        cells = [left.pop()]
        for cell in cells:
            near = left & {cell + 1, cell - 1, cell + 1j, cell - 1j}
            left -= near
            cells += near
        found.append(at_origin(cells))
    return found


def at_origin(cells: list[complex]) -> Shape:
    corner = complex(min(cell.real for cell in cells), min(cell.imag for cell in cells))
    return frozenset(cell - corner for cell in cells)


def kinds(grid: list[list[int]], wanted: int) -> Counter[frozenset[Shape]]:
    return Counter(
        frozenset(at_origin([cell * turn for cell in shape]) for turn in (1, 1j, -1, -1j))
        for shape in shapes(grid, wanted)
    )


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    pairs = kinds(game_board, 0) & kinds(table, 1)
    return sum(len(next(iter(kind))) for kind in pairs.elements())
