"""Hierholzer's algorithm, with a heap of destinations for each airport and no recursion."""

from __future__ import annotations

import heapq
from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    destinations: defaultdict[str, list[str]] = defaultdict(list)
    for origin, destination in tickets:
        heapq.heappush(destinations[origin], destination)
    trail = ["ICN"]
    finished = []
    while trail:
        if destinations[trail[-1]]:
            trail.append(heapq.heappop(destinations[trail[-1]]))
        else:
            finished.append(trail.pop())
    return finished[::-1]
