"""Flaw: never takes a piece off the table, so one piece fills every hole of its shape."""

from __future__ import annotations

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


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    available = {
        at_origin([cell * turn for cell in piece])
        for piece in shapes(table, 1)
        for turn in (1, 1j, -1, -1j)
    }
    return sum(len(hole) for hole in shapes(game_board, 0) if hole in available)
