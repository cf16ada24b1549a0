"""Describes an exception by its type, its text and the solution's own lines."""

from __future__ import annotations

from types import FrameType, TracebackType

from judge_wire import FAULT_EXCEPTION, FAULT_MEMORY, FAULT_STACK

MAX_TEXT = 2000
MAX_PLACES = 12
MAX_QUOTED = 100
MAX_STEPS = 1000


def kind_of(error: BaseException) -> bytes:
    if isinstance(error, MemoryError):
        return FAULT_MEMORY
    return FAULT_STACK if isinstance(error, RecursionError) else FAULT_EXCEPTION


def headline(error: BaseException) -> str:
    try:
        text = str(error)[:MAX_TEXT]
    except Exception:
        text = ""
    return type(error).__name__ + (text and ": " + text)


def places_in(trace: TracebackType | None, file_name: str) -> list[tuple[int, str]]:
    """Each line and function of the file once, innermost first."""
    steps = []
    while trace:
        steps.append(trace)
        trace = trace.tb_next
    del steps[MAX_STEPS:-MAX_STEPS]  # The middle of a long recursion is slow to read, and repeats.
    places = [
        (step.tb_lineno, step.tb_frame.f_code.co_name)
        for step in reversed(steps)
        if step.tb_frame.f_code.co_filename == file_name
    ]
    return list(dict.fromkeys(places))


def describe_places(places: list[tuple[int, str]], folder: str, file_name: str) -> list[str]:
    with open(f"{folder}/{file_name}", encoding="utf-8", errors="replace") as source:
        lines = dict(enumerate(source, 1))
    return [
        f"  at {function} ({file_name}:{line}): {lines.get(line, '').strip()[:MAX_QUOTED]}"
        for line, function in places[:MAX_PLACES]
    ]


def innermost_line(places: list[tuple[int, str]]) -> int:
    """0 when there is none. Python gives some instructions no line."""
    return (places[0][0] or 0) if places else 0


def describe(error: BaseException, folder: str, file_name: str) -> tuple[str, int]:
    """The message, and the line that raised the error."""
    places = places_in(error.__traceback__, file_name)
    lines = [headline(error), *describe_places(places, folder, file_name)]
    return "\n".join(lines), innermost_line(places)


def describe_stack(frame: FrameType | None, folder: str, file_name: str) -> tuple[str, int]:
    places: dict[tuple[int, str], None] = {}
    while frame:
        if frame.f_code.co_filename == file_name:
            places[frame.f_lineno, frame.f_code.co_name] = None
        frame = frame.f_back
    return "\n".join(describe_places(list(places), folder, file_name)), innermost_line(list(places))
