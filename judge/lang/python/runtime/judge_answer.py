"""Writes what a solution returned. See docs/drivers.md."""

from __future__ import annotations

import sys
from itertools import chain
from struct import error as PackError
from struct import pack

from judge_wire import Clock, coded, send

# Importing typing would slow the host's start and its forks.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_DEPTH = 8
MAX_SHOWN_BITS = 256
# Below these sizes, writing is quicker than pausing the clock.
MANY_VALUES = 1000
CHARACTERS_PER_VALUE = 32
LARGEST_EXACT_FLOAT = 2**53
PLAIN_METHODS = ((list.__iter__, list.__len__), (tuple.__iter__, tuple.__len__))


class TooDeep(Exception):
    """Ends the encoding of a list that may contain itself."""


def is_plain_array(kind: Any) -> bool:
    """Whether this is a list or tuple that is read without running the solution's code."""
    return issubclass(kind, (list, tuple)) and (kind.__iter__, kind.__len__) in PLAIN_METHODS


def are_exact_as_floats(numbers: list[float]) -> bool:
    return -LARGEST_EXACT_FLOAT <= min(numbers) and max(numbers) <= LARGEST_EXACT_FLOAT


def encode_text(tag: bytes, text: str) -> bytes:
    data = str.encode(text, "utf-8", "surrogatepass")
    return pack("<cI", tag, len(data)) + data


def encode_integer(value: int) -> bytes:
    try:
        return pack("<cq", b"l", value)
    except PackError:
        if int.bit_length(value) > MAX_SHOWN_BITS:
            return encode_text(b"x", coded("integer_too_large"))
        return encode_text(b"x", coded("number_out_of_range", int.__repr__(value)))


class Encoder:
    """Pauses the clock once the answer proves to be large, and resumes it for a lazy value."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.values_seen = 0

    def count(self, values: int) -> None:
        self.values_seen += values
        if self.values_seen > MANY_VALUES:
            self.clock.pause()

    def encode(self, value: Any, depth: int) -> bytes:
        kind = type(value)  # isinstance would ask the value for its __class__.
        if kind is bool:
            return pack("<c?", b"b", value)
        if issubclass(kind, int):
            return encode_integer(value)
        if issubclass(kind, str):
            self.count(str.__len__(value) // CHARACTERS_PER_VALUE)
            return encode_text(b"s", value)
        if issubclass(kind, float):
            return pack("<cd", b"d", value)
        if value is None:
            return encode_text(b"n", "None")
        if is_plain_array(kind):
            return self.encode_array(value, depth)
        if issubclass(kind, (list, tuple)):
            self.clock.charge_rest()
            return self.encode_array(list(value), depth)
        numpy = sys.modules.get("numpy")
        if numpy and issubclass(kind, (numpy.ndarray, numpy.generic)):
            if kind.__module__ != "numpy":
                self.clock.charge_rest()
            self.count(value.size)
            plain = value.tolist()
            return self.encode(float(plain) if type(plain) is numpy.longdouble else plain, depth)
        return encode_text(b"x", coded("object", kind.__name__))

    def encode_array(self, values: list[Any], depth: int) -> bytes:
        if depth == MAX_DEPTH:
            raise TooDeep
        self.count(len(values))
        kinds = set(map(type, values))
        if packed := self.pack_cells(values, kinds):
            tag, cells = packed
            return pack("<cI", tag.upper(), len(values)) + cells
        if kinds and depth + 1 < MAX_DEPTH and all(map(is_plain_array, kinds)):
            if table := self.encode_table(values):
                return table
        data = bytearray(pack("<cI", b"a", len(values)))
        for value in values:
            data += self.encode(value, depth + 1)
        return bytes(data)

    def encode_table(self, rows: list[list[Any]]) -> bytes | None:
        lengths = tuple(map(len, rows))
        self.count(sum(lengths))
        flat = list(chain.from_iterable(rows))
        packed = self.pack_cells(flat, set(map(type, flat)))
        if not packed:
            return None
        tag, cells = packed
        return pack(f"<ccI{len(rows)}I", b"t", tag, len(rows), *lengths) + cells

    def pack_cells(self, values: list[Any], kinds: set[type]) -> tuple[bytes, bytes] | None:
        """One tag for all the values, and their bytes without it. None if they have to be written
        one by one."""
        if kinds == {str}:
            self.count(sum(map(len, values)) // CHARACTERS_PER_VALUE)
            data = "\0".join(values).encode("utf-8", "surrogatepass") + b"\0"
            return (b"z", data) if data.count(0) == len(values) else None
        if kinds == {bool}:
            return b"b", bytes(values)
        if kinds <= {int}:
            try:
                return b"l", pack(f"<{len(values)}q", *values)
            except PackError:
                return None  # One of them is too large: writing them one by one shows which.
        # A short answer keeps its integers as they are, for the report.
        is_long_mixture = kinds == {int, float} and len(values) > MANY_VALUES
        if kinds == {float} or (is_long_mixture and are_exact_as_floats(values)):
            return b"d", pack(f"<{len(values)}d", *values)
        return None


def send_answer(answer: object, call_ms: float, clock: Clock) -> None:
    try:
        value = Encoder(clock).encode(answer, 0)
    except TooDeep:
        value = encode_text(b"x", coded("list_too_deep"))
    send(b"V", pack("<d", call_ms) + value)
