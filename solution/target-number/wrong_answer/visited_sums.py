"""Flaw: treats a running sum as visited, which merges different ways to the same sum."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    sums = {0}
    for number in numbers[:-1]:
        sums = {total + signed for total in sums for signed in (number, -number)}
    return (target - numbers[-1] in sums) + (target + numbers[-1] in sums)
