"""Checks the shape that docs/architecture.md describes."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Iterator

from c_source import Source, Token

# From the top. A folder includes only itself and the rows below its own.
LAYERS = [
    {"cli"},
    {"serve"},
    {"report"},
    {"workflow"},
    {"identify"},
    {"engine", "import", "history", "git"},
    {"result"},
    {"inputs"},
    {"lang"},
    {"sandbox", "problem"},
    {"base"},
]
ROW = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
# Making and shrinking inputs starts no process.
FORBIDDEN = {("inputs", "lang"), ("inputs", "sandbox")}
PRINTING = {"stdout", "stderr", "printf", "puts", "putchar", "fprintf", "fputs", "fputc"}


def includes(source: Source) -> Iterator[tuple[Token, Path]]:
    for token in source.tokens:
        if token.kind == "include" and '"' in token.text:
            yield token, Path(token.text.split('"')[1])


def check_includes(source: Source) -> Iterator[str]:
    own = source.path.parts[0]
    if own not in ROW:
        yield source.complain(1, f"{own}/ has no place in the layers")
        return
    for token, header in includes(source):
        other = header.parts[0]
        is_below = ROW.get(other, -1) > ROW[own] and (own, other) not in FORBIDDEN
        if len(header.parts) > 1 and other != own and not is_below:
            yield source.complain(token.line, f"{own}/ may not include {other}/")


def check_printing(source: Source) -> Iterator[str]:
    if source.path.parts[0] in ("workflow", "identify", "inputs", "result"):
        for token in source.tokens:
            if token.kind == "word" and token.text in PRINTING:
                yield source.complain(token.line, "only report/ and cli/ print")


def exported_names(source: Source) -> Iterator[str]:
    """The functions and variables that a file defines for others."""
    declaration: list[str] = []
    for token in source.tokens:
        if token.depth > 0 or token.kind not in ("word", "mark"):
            continue
        if token.text in ("{", "=") and not {"static", "typedef", "="}.intersection(declaration):
            names = [word for word in declaration if word.isidentifier()]
            if names and (token.text == "=" or declaration[-1] == ")"):
                yield names[-1]
        # The "}" of a function ends its declaration, but that of a struct does not.
        ends = token.text == ";" or (token.text == "}" and declaration[-2:] == [")", "{"])
        declaration = [] if ends else [*declaration, token.text]


def dependencies(sources: list[Source]) -> dict[Path, set[Path]]:
    """For a header, those that it includes. For a .c file, those whose functions it calls."""
    definers = {
        name: source.path
        for source in sources
        if source.path.suffix == ".c"
        for name in exported_names(source)
    }
    graph = {}
    for source in sources:
        if source.path.suffix == ".h":
            graph[source.path] = {header for _, header in includes(source)}
        else:
            graph[source.path] = {
                definers[token.text]
                for before, token in zip(source.tokens, source.tokens[1:])
                if token.text in definers and before.text not in (".", "->")
            } - {source.path}
    return graph


def check_circles(sources: list[Source]) -> Iterator[str]:
    graph = dependencies(sources)
    while True:
        try:
            TopologicalSorter({key: sorted(needed) for key, needed in graph.items()}).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
            yield "these files depend on each other: " + " -> ".join(map(str, circle))
            graph[circle[0]].remove(circle[1])


def check_type_names(sources: list[Source]) -> Iterator[str]:
    places = defaultdict(list)
    for source in sources:
        for typedef, name, opening in zip(source.tokens, source.tokens[2:], source.tokens[3:]):
            if typedef.text == "typedef" and opening.text == "{":
                places[name.text].append(str(source.path))
    for type_name, paths in places.items():
        if len(paths) > 1:
            yield f"{type_name} names several types: " + ", ".join(paths)


def check(sources: list[Source]) -> Iterator[str]:
    for source in sources:
        yield from check_includes(source)
        yield from check_printing(source)
    yield from check_circles(sources)
    yield from check_type_names(sources)
