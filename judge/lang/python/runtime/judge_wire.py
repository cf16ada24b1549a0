"""The records and values of docs/drivers.md."""

from __future__ import annotations

import os
import sys
from struct import error as PackError
from struct import pack, unpack_from

CHANNEL = 3
HEADER_SIZE = 5
MAX_DEPTH = 8
NUMBERS = {ord("i"): ("<i", 4), ord("l"): ("<q", 8), ord("d"): ("<d", 8), ord("b"): ("<?", 1)}
ROWS = {ord("I"): ("<%di", 4), ord("L"): ("<%dq", 8), ord("D"): ("<%dd", 8)}
STRING = ord("s")

FAULT_EXCEPTION = b"e"
FAULT_STACK = b"s"
FAULT_MEMORY = b"m"
FAULT_NO_SOLUTION = b"c"


class TooDeep(Exception):
    """Ends the encoding of a list that may contain itself."""


def coded(*code_and_values: str) -> str:
    """A coded text, which the judge turns into a sentence in its reader's language."""
    return "\x1e" + "\x1f".join(code_and_values)


def send(tag: bytes, content: bytes = b"") -> None:
    record = pack("<cI", tag, len(content)) + content
    while record:
        record = record[os.write(CHANNEL, record) :]


def receive(size: int) -> bytearray:
    data = bytearray()
    while len(data) < size:
        piece = os.read(CHANNEL, min(size - len(data), 1 << 18))
        if not piece:
            os._exit(1)
        data += piece
    return data


def receive_arguments() -> list[object]:
    (size,) = unpack_from("<I", receive(HEADER_SIZE), 1)
    data = receive(size)
    (count,) = unpack_from("<I", data, 1)
    return decode(data, HEADER_SIZE, count)[0]


def decode(data: bytearray, at: int, count: int) -> tuple[list[object], int]:
    """The `count` values that start at an offset, and the offset after them."""
    values: list[object] = []
    for _ in range(count):
        tag = data[at]
        if tag in NUMBERS:
            layout, width = NUMBERS[tag]
            values += unpack_from(layout, data, at + 1)
            at += 1 + width
            continue
        (size,) = unpack_from("<I", data, at + 1)
        at += HEADER_SIZE
        if tag == STRING:
            values.append(data[at : at + size].decode())
            at += size
        elif tag in ROWS:
            layout, width = ROWS[tag]
            values.append(list(unpack_from(layout % size, data, at)))
            at += size * width
        else:
            elements, at = decode(data, at, size)
            values.append(elements)
    return values, at


def encode_text(tag: bytes, text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    return pack("<cI", tag, len(data)) + data


def encode_integer(value: int) -> bytes:
    try:
        return pack("<cq", b"l", value)
    except PackError:
        return encode_text(b"x", coded("integer_too_large"))


def encode_array(values: list[object] | tuple[object, ...], depth: int) -> bytes:
    if depth == MAX_DEPTH:
        raise TooDeep
    if set(map(type, values)) == {int}:
        try:
            return pack("<cI%dq" % len(values), b"L", len(values), *values)
        except PackError:
            pass  # One of them is too large: encoding them one by one shows which.
    elements = [encode(value, depth + 1) for value in values]
    return pack("<cI", b"a", len(elements)) + b"".join(elements)


def encode(value: object, depth: int) -> bytes:
    if isinstance(value, bool):
        return pack("<c?", b"b", value)
    if isinstance(value, int):
        return encode_integer(value)
    if isinstance(value, str):
        return encode_text(b"s", value)
    if isinstance(value, (list, tuple)):
        return encode_array(value, depth)
    if isinstance(value, float):
        return pack("<cd", b"d", value)
    if value is None:
        return encode_text(b"n", "None")
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, (numpy.ndarray, numpy.generic)):
        plain = value.tolist()
        return encode(float(plain) if isinstance(plain, numpy.floating) else plain, depth)
    return encode_text(b"x", coded("object", type(value).__name__))


def send_answer(answer: object, call_ms: float) -> None:
    try:
        value = encode(answer, 0)
    except TooDeep:
        value = encode_text(b"x", coded("list_too_deep"))
    send(b"V", pack("<d", call_ms) + value)


def send_fault(kind: bytes, message: str) -> None:
    send(b"F", kind + message.encode("utf-8", "backslashreplace"))
