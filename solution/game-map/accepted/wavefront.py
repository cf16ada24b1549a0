"""Spreads a wave through the set of open cells, which needs no bounds checks."""

from __future__ import annotations

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solution(maps: list[list[int]]) -> int:
    dry = {(r, c) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell}
    goal = (len(maps) - 1, len(maps[0]) - 1)
    wave = {(0, 0)}
    cells = 1
    while wave and goal not in wave:
        dry -= wave
        wave = {(r + dr, c + dc) for r, c in wave for dr, dc in MOVES} & dry
        cells += 1
    return cells if wave else -1
