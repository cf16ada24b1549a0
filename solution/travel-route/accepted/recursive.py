"""Hierholzer's algorithm, recursing once for each ticket.

By default Python stops at a depth of 1,000, so it cannot do the challenges of 10,000 tickets.
"""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    destinations: dict[str, list[str]] = {}
    for origin, destination in sorted(tickets, reverse=True):
        destinations.setdefault(origin, []).append(destination)
    finished = []

    def visit(airport: str) -> None:
        while destinations.get(airport):
            visit(destinations[airport].pop())
        finished.append(airport)

    visit("ICN")
    return finished[::-1]
