"""As work.c."""

import os
import sys
import time

NODES = 65536


def search(start: int) -> int:
    distance = [0] * NODES
    distance[start] = 1
    queue = [start]
    for node in queue:
        for step in (1, 2, 3):
            following = (node * step * 7 + step) % NODES
            if distance[following] == 0:
                distance[following] = distance[node] + 1
                queue.append(following)
    return distance[queue[-1]]


def solution(n: int) -> int:
    return sum(search(start) for start in range(n))


if "BENCH_ALONE" in os.environ:
    began = time.perf_counter()
    print(solution(int(sys.argv[1])), (time.perf_counter() - began) * 1000)
