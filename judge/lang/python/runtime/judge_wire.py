"""The records of docs/drivers.md, and the values of a request."""

from __future__ import annotations

import gc
from os import _exit, read, write
from struct import iter_unpack, pack, unpack_from

CHANNEL = 3
HEADER_SIZE = 5
NUMBERS = {ord("i"): ("<i", 4), ord("l"): ("<q", 8), ord("d"): ("<d", 8), ord("b"): ("<?", 1)}
ROWS = {ord("I"): ("i", 4), ord("L"): ("q", 8), ord("D"): ("d", 8)}
STRING = ord("s")

FAULT_EXCEPTION = b"e"
FAULT_STACK = b"s"
FAULT_MEMORY = b"m"
FAULT_NO_SOLUTION = b"c"


class Clock:
    """The judge's clock. See "What is charged" in docs/drivers.md."""

    def __init__(self, paused: bool) -> None:
        self.paused = paused
        self.charging_rest = False

    def set_paused(self, paused: bool) -> None:
        if self.paused != paused:
            self.paused = paused
            send(b"P" if paused else b"G")
            receive(1)

    def pause(self) -> None:
        self.set_paused(not self.charging_rest)

    def resume(self) -> None:
        self.set_paused(False)

    def charge_rest(self) -> None:
        """Resumes for good, because reading the answer may run the solution's own code."""
        self.charging_rest = True
        self.resume()


def coded(*code_and_values: str) -> str:
    """A coded text, which the judge turns into a sentence in its reader's language."""
    return "\x1e" + "\x1f".join(code_and_values)


def send(tag: bytes, content: bytes = b"") -> None:
    record = memoryview(pack("<cI", tag, len(content)) + content)
    while record:
        record = record[write(CHANNEL, record) :]


def receive(size: int) -> bytearray:
    data = bytearray()
    while len(data) < size:
        piece = read(CHANNEL, min(size - len(data), 1 << 18))
        if not piece:
            _exit(1)
        data += piece
    return data


def receive_request() -> tuple[list[object], bool]:
    """The arguments, and whether the request is a large one."""
    tag, size = unpack_from("<cI", receive(HEADER_SIZE))
    data = receive(size)
    (count,) = unpack_from("<I", data, 1)
    # Collections would walk the arguments again and again, here and at the solution's expense.
    gc.disable()
    arguments = decode(data, HEADER_SIZE, count)[0]
    gc.freeze()
    gc.enable()
    return arguments, tag == b"B"


def decode_equal_rows(data: bytearray, at: int, count: int) -> tuple[list[object], int] | None:
    """As `decode`, in one step, if the values are rows of numbers of one type and length."""
    if count < 2 or data[at] not in ROWS:
        return None
    letter, width = ROWS[data[at]]
    (length,) = unpack_from("<I", data, at + 1)
    stride = HEADER_SIZE + length * width
    end = at + count * stride
    if any(data[i:end:stride] != data[i : i + 1] * count for i in range(at, at + HEADER_SIZE)):
        return None
    rows = iter_unpack(f"<{HEADER_SIZE}x{length}{letter}", memoryview(data)[at:end])
    return list(map(list, rows)), end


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
            letter, width = ROWS[tag]
            values.append(list(unpack_from(f"<{size}{letter}", data, at)))
            at += size * width
        else:
            elements, at = decode_equal_rows(data, at, size) or decode(data, at, size)
            values.append(elements)
    return values, at


def send_fault(kind: bytes, message: str, line: int = 0) -> None:
    if line > 0:
        send(b"N", pack("<II", line, 0))
    send(b"F", kind + message.encode("utf-8", "backslashreplace"))
