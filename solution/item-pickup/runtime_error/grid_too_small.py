"""Flaw: doubles the coordinates onto a grid of 101, so the neighbour of 100 is out of range."""

from __future__ import annotations

SIDE = 101


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    walkable = [[False] * SIDE for _ in range(SIDE)]
    for inset, value in ((0, True), (1, False)):
        for left, bottom, right, top in rectangle:
            for x in range(2 * left + inset, 2 * right + 1 - inset):
                for y in range(2 * bottom + inset, 2 * top + 1 - inset):
                    walkable[x][y] = value
    queue = [(2 * characterX, 2 * characterY, 0)]
    for x, y, halves in queue:
        if (x, y) == (2 * itemX, 2 * itemY):
            return halves // 2
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if walkable[nx][ny]:
                walkable[nx][ny] = False
                queue.append((nx, ny, halves + 1))
    return 0
