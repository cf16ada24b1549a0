"""Flaw: leaves the bounds to IndexError, but in Python index -1 is the far side of the map."""

from __future__ import annotations


def solution(maps: list[list[int]]) -> int:
    rows, columns = len(maps), len(maps[0])
    queue = [(0, 0, 1)]
    for row, column, cells in queue:
        try:
            if not maps[row][column]:
                continue
        except IndexError:
            continue
        if (row % rows, column % columns) == (rows - 1, columns - 1):
            return cells
        maps[row][column] = 0
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            queue.append((row + dr, column + dc, cells + 1))
    return -1
