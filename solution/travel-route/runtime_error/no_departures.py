"""Flaw: looks up the departures of every airport on the way, but a dead end has no entry."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    destinations: dict[str, list[str]] = {}
    for origin, destination in sorted(tickets):
        destinations.setdefault(origin, []).append(destination)
    route = ["ICN"]

    def extend() -> bool:
        if len(route) == len(tickets) + 1:
            return True
        choices = destinations[route[-1]]
        for i in range(len(choices)):
            route.append(choices.pop(i))
            if extend():
                return True
            choices.insert(i, route.pop())
        return False

    extend()
    return route
