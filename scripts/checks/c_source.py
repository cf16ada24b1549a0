"""The judge's C files as tokens, for the checks beside this file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

TOKEN = re.compile(
    r"""(?P<comment>/\*.*?\*/|//[^\n]*)
      | (?P<include>\#[ ]*include[^\n]*)
      | (?P<directive>^[ ]*\#(?!define)[^\n]*)
      | (?P<string>"(?:\\.|[^"\\])*"(?:[\s\\]*(?:"(?:\\.|[^"\\])*"|PRI\w+|[A-Z_]+(?=\s*")))*)
      | (?P<character>'(?:\\.|[^'\\])*')
      | (?P<word>\w+)
      | (?P<mark>->|\S)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
OPENING, CLOSING = "([{", ")]}"


@dataclass(frozen=True)
class Token:
    """A string token is all the adjacent literals that make one string."""

    kind: str
    text: str
    line: int
    depth: int  # the brackets around it; a bracket itself counts as outside its pair


@dataclass(frozen=True)
class Source:
    path: Path  # below the folder that is checked
    tokens: list[Token]

    def complain(self, line: int, message: str) -> str:
        return f"{self.path}:{line}: {message}"


def tokenize(text: str) -> list[Token]:
    tokens = []
    line, depth, position = 1, 0, 0
    for match in TOKEN.finditer(text):
        line += text.count("\n", position, match.start())
        position = match.start()
        is_mark = match.lastgroup == "mark"
        depth -= is_mark and match[0] in CLOSING
        tokens.append(Token(match.lastgroup or "", match[0], line, depth))
        depth += is_mark and match[0] in OPENING
    return tokens


def read_sources(root: Path, left_out: set[str]) -> list[Source]:
    """Every .c and .h file below `root`, except in folders with one of these names."""
    paths = sorted(path.relative_to(root) for path in root.rglob("*.[ch]"))
    return [
        Source(path, tokenize((root / path).read_text(encoding="utf-8")))
        for path in paths
        if not left_out.intersection(path.parts)
    ]


def arguments(tokens: list[Token], opening: int) -> Iterator[list[Token]]:
    """The tokens between the commas of the bracket at index `opening`."""
    depth = tokens[opening].depth
    argument: list[Token] = []
    for token in tokens[opening + 1 :]:
        if token.depth == depth or (token.depth == depth + 1 and token.text == ","):
            yield argument
            argument = []
            if token.depth == depth:
                return
        elif token.kind != "comment":
            argument.append(token)
