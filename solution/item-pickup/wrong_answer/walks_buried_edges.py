"""Flaw: walks along every side of every rectangle, also where another rectangle covers it."""

from __future__ import annotations

MOVES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    paths: set[tuple[int, int]] = set()
    for row in rectangle:
        left, bottom, right, top = (2 * coordinate for coordinate in row)
        paths |= {(x, y) for x in range(left, right + 1) for y in (bottom, top)}
        paths |= {(x, y) for x in (left, right) for y in range(bottom, top + 1)}
    wave = {(2 * characterX, 2 * characterY)}
    halves = 0
    while (2 * itemX, 2 * itemY) not in wave:
        paths -= wave
        wave = paths & {(x + dx, y + dy) for x, y in wave for dx, dy in MOVES}
        halves += 1
    return halves // 2
