"""The boundary is made of the sides that belong to just one unit square of land."""

from __future__ import annotations

from typing import Tuple

Point = Tuple[int, int]


def boundary(rectangle: list[list[int]]) -> set[frozenset[Point]]:
    squares = {
        (x, y)
        for left, bottom, right, top in rectangle
        for x in range(left, right)
        for y in range(bottom, top)
    }
    sides: set[frozenset[Point]] = set()
    for x, y in squares:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        sides ^= {frozenset((corners[i - 1], corners[i])) for i in range(4)}
    return sides


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    sides = boundary(rectangle)
    reached = {(characterX, characterY)}
    length = 0
    while (itemX, itemY) not in reached:
        reached = reached.union(*(side for side in sides if side & reached))
        length += 1
    return length
