"""Flaw: orders the destinations by their first letter alone."""

from __future__ import annotations

from collections import defaultdict, deque


def solution(tickets: list[list[str]]) -> list[str]:
    waiting: defaultdict[str, deque[str]] = defaultdict(deque)
    for origin, destination in sorted(tickets, key=lambda ticket: ticket[1][0]):
        waiting[origin].append(destination)
    route: deque[str] = deque()
    trail = ["ICN"]
    while trail:
        while waiting[trail[-1]]:
            trail.append(waiting[trail[-1]].popleft())
        route.appendleft(trail.pop())
    return list(route)
