"""Checks that whatever the judge says in English, it also says in Korean.

English prose must be followed at once by its Korean, as in TR(), fail_input() and a Translation.
Text that no person reads as a message, such as code or a compiler's output to look for, is exempt
in the statement, declaration or function after a comment with "Not translated:" and the reason.
Before a file's first #include, such a comment exempts the whole file.
"""

import re
from typing import Iterator

from c_source import Source, Token, arguments

EXEMPTION = "Not translated:"
# Where the English format is among the arguments. The Korean one follows it.
BILINGUAL_CALLS = {
    "TR": 0,
    "fail_input": 1,
    "fail_judge": 1,
    "fail_system": 1,
    "fail_file": 1,
    "fail_within": 1,
    "fail_append": 1,
}
# An error holds both languages, so a part that is already in one would change language half-way.
IN_ONE_LANGUAGE = {"TR", "translate", "translate_json", "error_message"}

HANGUL = re.compile("[가-힣]")
NOT_WORDS = re.compile(r'%[-+ #0-9.*$]*[hlzj]*[a-zA-Z%]|\\.|\{[\w:]+\}|--[\w-]+|PRI\w+|"\s*"')
WORD = re.compile(r"[A-Za-z]{2,}")
PROSE = re.compile(r"\b(?:[A-Za-z][a-z]+|a)[,;:]? +(?:[a-z]{2,}|[A-Z]{2,}|a)\b|^\W*[A-Z][a-z]+:")
JSON_FORMAT = re.compile(r'"[\[{][\]\[{}sSiIfFoObn?*%#!:, ]*"')
SQL = re.compile(r'"(SELECT|INSERT|CREATE|ALTER|UPDATE|PRAGMA|BEGIN) ')


def words_of(token: Token) -> str:
    is_code = JSON_FORMAT.fullmatch(token.text) or SQL.match(token.text)
    return "" if is_code else NOT_WORDS.sub("", token.text)


def without_exempt(tokens: list[Token]) -> list[Token]:
    if tokens and tokens[0].kind == "comment" and EXEMPTION in tokens[0].text:
        return []
    kept = []
    exempt_depth = None
    for token in tokens:
        if token.kind == "comment":
            if exempt_depth is None and EXEMPTION in token.text:
                exempt_depth = token.depth
        elif exempt_depth is None or token.depth < exempt_depth:
            kept.append(token)
            exempt_depth = None
        elif token.depth == exempt_depth and token.text in (";", "}"):
            exempt_depth = None
    return kept


def has_korean_after(tokens: list[Token], index: int) -> bool:
    following = [token.text for token in tokens[index + 1 : index + 3]]
    return len(following) == 2 and following[0] == "," and bool(HANGUL.search(following[1]))


def check_call(tokens: list[Token], index: int) -> Iterator[tuple[int, str]]:
    name = tokens[index].text
    english, *rest = list(arguments(tokens, index + 1))[BILINGUAL_CALLS[name] :] or [[]]
    for token in english:
        has_korean = any(HANGUL.search(part.text) for korean in rest[:1] for part in korean)
        if token.kind == "string" and WORD.search(words_of(token)) and not has_korean:
            yield token.line, "this message has no Korean"
    for token in (token for argument in [english, *rest] for token in argument):
        if name != "TR" and token.text in IN_ONE_LANGUAGE:
            yield token.line, f"{token.text} puts one language into an error that holds both"


def check_source(source: Source) -> Iterator[tuple[int, str]]:
    tokens = without_exempt(source.tokens)
    for index, token in enumerate(tokens[:-1]):
        if token.text in BILINGUAL_CALLS and tokens[index + 1].text == "(":
            yield from check_call(tokens, index)
        elif token.text in ("strerror", "perror"):
            yield token.line, f"{token.text} is English only; use fail_system or fail_file"
        elif token.kind == "string" and not HANGUL.search(token.text):
            if PROSE.search(words_of(token)) and not has_korean_after(tokens, index):
                yield token.line, "this message has no Korean"


def check(sources: list[Source]) -> Iterator[str]:
    for source in sources:
        for line, message in sorted(set(check_source(source))):
            yield source.complain(line, message)
