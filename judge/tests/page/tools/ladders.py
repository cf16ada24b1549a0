"""Solutions to word ladder."""

RIGHT = """\
def solution(begin, target, words):
    waiting = [(begin, 0)]
    seen = {begin}
    while waiting:
        word, steps = waiting.pop(0)
        if word == target:
            return steps
        for other in words:
            changes = sum(a != b for a, b in zip(word, other))
            if changes == 1 and other not in seen:
                seen.add(other)
                waiting.append((other, steps + 1))
    return 0
"""

# It passes the examples, but takes words from a stack and so misses the shortest way.
WRONG = RIGHT.replace("pop(0)", "pop()")
