"""Flaw: takes "listed" to mean "reachable", so a cut-off target ends in min() of an empty list."""

from __future__ import annotations


def solution(begin: str, target: str, words: list[str]) -> int:
    if target not in words:
        return 0
    found = [(begin, 0)]
    unused = words
    for word, steps in found:
        near = [other for other in unused if sum(a != b for a, b in zip(word, other)) == 1]
        unused = [other for other in unused if other not in near]
        found += [(other, steps + 1) for other in near]
    return min([steps for word, steps in found if word == target])
