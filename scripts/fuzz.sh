#!/bin/sh
# fuzz.sh BUILD SECONDS [TARGET] fuzzes each target of judge/tests/fuzz, or one. An input that breaks
# a target is saved among its fixtures, where `make test` replays it.
set -eu

build=$(cd "$1" && pwd)
# Many targets write a file for each input, which is far quicker in memory.
work=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME="$work/cache" XDG_DATA_HOME="$work/data" TMPDIR="$work"
unset JUDGE_PATH
status=0

for fixtures in "$PWD"/judge/tests/fuzz/fixtures/*"${3:-}"; do
    target=${fixtures##*/}
    log=$build/$target.log
    mkdir -p "$build/corpus/$target"
    if (cd "$work" && FUZZ_TARGET=$target "$build/fuzzer" -max_total_time="$2" -timeout=10 \
        -max_len=4096 -artifact_prefix="$fixtures/" "$build/corpus/$target" "$fixtures") 2>"$log"; then
        echo "$target: $(tail -n 1 "$log")"
    else
        tail -n 40 "$log"
        status=1
    fi
done
exit $status
