"""Flaw: keeps the destinations in sets, so two equal tickets become one."""

from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    destinations: defaultdict[str, set[str]] = defaultdict(set)
    for origin, destination in tickets:
        destinations[origin].add(destination)
    trail = ["ICN"]
    finished = []
    while trail:
        choices = destinations[trail[-1]]
        if choices:
            trail.append(min(choices))
            choices.remove(trail[-1])
        else:
            finished.append(trail.pop())
    return finished[::-1]
