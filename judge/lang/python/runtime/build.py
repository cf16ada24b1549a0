"""Compiles the solution in the working folder. None of its code runs here."""

from __future__ import annotations

import marshal
import sys
from types import CodeType

SOURCE = "solution.py"
COMPILED = "solution.code"


def names_used(code: CodeType) -> set[str]:
    """The names in the code and in its functions. Those of imported modules are among them."""
    names = {name.partition(".")[0] for name in code.co_names}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= names_used(constant)
    return names


def main() -> None:
    # Compiled from text, so that a coding line left over from CP949 is ignored.
    with open(SOURCE, encoding="utf-8", errors="replace") as source:
        text = source.read()
    try:
        code = compile(text, SOURCE, "exec", dont_inherit=True)
        compiled = marshal.dumps((code, names_used(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and error.lineno:
            column = f":{error.offset}" if error.offset and error.offset > 0 else ""
            print(f"{SOURCE}:{error.lineno}{column}: error: {error.msg}", file=sys.stderr)
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    with open(COMPILED, "wb") as output:
        output.write(compiled)


if __name__ == "__main__":
    main()
