"""bench BUILD [PART...] prints the speed targets as one table, and exits 1 if one is missed."""

import sys
import tempfile
from pathlib import Path

import catalog
import core
import languages
import large
import serve
import warm
import weeks
import workflows
from lab import Lab, Row

PARTS = [core.cases, core.runs, core.oj, core.kill, core.scaling, catalog.catalog,
         languages.languages, warm.warm, workflows.stress, workflows.grade, weeks.weeks,
         large.large, serve.serve]
LINE = "{:<50} {:>8}  {:<7} {:<7} {}"


def show(row: Row) -> None:
    target = outcome = ""
    if row.at_most is not None or row.at_least is not None:
        target = f"<= {row.at_most:g}" if row.at_most is not None else f">= {row.at_least:g}"
        outcome = "MISSED" if row.misses() else "met"
    value = "missing" if row.value is None else f"{row.value:.2f}"
    print(LINE.format(row.name, value, target, outcome, row.detail).rstrip(), flush=True)


def main(build: str, *wanted: str) -> int:
    names = [part.__name__ for part in PARTS]
    if not set(wanted) <= set(names):
        print(f"the parts are: {' '.join(names)}", file=sys.stderr)
        return 2
    missed = False
    print(LINE.format("Measure", "Value", "Target", "", "From"))
    for part in PARTS:
        if wanted and part.__name__ not in wanted:
            continue
        # With a folder and a cache of its own, a part measures the same alone as after the others.
        with tempfile.TemporaryDirectory() as folder:
            for row in part(Lab(Path(build).resolve(), Path(folder))):
                show(row)
                missed = missed or row.misses()
    return int(missed)


sys.exit(main(*sys.argv[1:]))
