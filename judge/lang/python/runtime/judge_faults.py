"""Describes an exception by its type, its text and the solution's own lines."""

from __future__ import annotations

from types import TracebackType

MAX_TEXT = 2000
MAX_PLACES = 12


def kind_of(error: BaseException) -> bytes:
    if isinstance(error, MemoryError):
        return b"m"
    return b"s" if isinstance(error, RecursionError) else b"e"


def headline(error: BaseException) -> str:
    try:
        text = str(error)[:MAX_TEXT]
    except Exception:
        text = ""
    return type(error).__name__ + (text and ": " + text)


def places_in(trace: TracebackType | None, file_name: str) -> list[tuple[int, str]]:
    """Each line and function of the file once, innermost first: a recursion may be long."""
    places: dict[tuple[int, str], None] = {}
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == file_name:
            place = (trace.tb_lineno, code.co_name)
            places.pop(place, None)
            places[place] = None
        trace = trace.tb_next
    return list(places)[::-1]


def describe(error: BaseException, folder: str, file_name: str) -> str:
    with open(f"{folder}/{file_name}", encoding="utf-8", errors="replace") as source:
        lines = dict(enumerate(source, 1))
    message = [headline(error)]
    for line, function in places_in(error.__traceback__, file_name)[:MAX_PLACES]:
        message.append(f"  at {function} ({file_name}:{line}): {lines.get(line, '').strip()[:100]}")
    return "\n".join(message)
