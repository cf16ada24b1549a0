"""Warshall's closure on bit masks. Computers of one network end with the same mask."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    reach = [sum(cable << j for j, cable in enumerate(row)) for row in computers]
    for via in range(n):
        reach = [mask | reach[via] if mask >> via & 1 else mask for mask in reach]
    return len(set(reach))
