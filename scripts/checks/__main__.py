"""Runs the project's own checks on a source tree: python3 scripts/checks judge"""

import sys
from pathlib import Path

import layers
import translations
from c_source import read_sources


def main(root: Path) -> int:
    sources = read_sources(root, left_out={"tests", "runtime", "tools"})
    # A host runs inside the sandbox, where it reports codes and knows no locale.
    speaking = [source for source in sources if "host" not in source.path.parts]
    complaints = [*layers.check(sources), *translations.check(speaking)]
    if not sources:
        complaints.append(f"{root} has no C files")
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
