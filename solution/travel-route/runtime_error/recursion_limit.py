"""Flaw: recurses once for each ticket, and by default Python stops at a depth of 1,000."""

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
