"""Lists the signed sums of each half, and pairs those that add up to the target."""

from __future__ import annotations

from collections import Counter


def signed_sums(numbers: list[int]) -> list[int]:
    sums = [0]
    for number in numbers:
        sums = [total + signed for total in sums for signed in (number, -number)]
    return sums


def solution(numbers: list[int], target: int) -> int:
    half = len(numbers) // 2
    right = Counter(signed_sums(numbers[half:]))
    return sum(right[target - left] for left in signed_sums(numbers[:half]))
