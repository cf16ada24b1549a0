#!/usr/bin/env bash
# Puts the judge in the runner's temporary folder, and writes nothing to its checkout.
#   install.sh prepare   does what the cache cannot, and names the folder to cache and its key
#   install.sh build     fills that folder
set -euo pipefail
cd "$(dirname "$0")/../.."

prefix=$RUNNER_TEMP/judge-action

# A build depends on the sources, and on the compiler and libraries of the runner's image.
digest() {
    {
        echo "${ImageOS:-} ${ImageVersion:-}"
        cat /etc/os-release
        find Makefile scripts/build.mk scripts/action/install.sh judge -type f \
            -not -path 'judge/tests/*' -not -path '*/__pycache__/*' -print0 |
            LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum | cut -c1-32
}

prepare() {
    if [[ $(uname -s) != Linux ]]; then
        echo "::error::The judge needs Linux. Use runs-on: ubuntu-latest."
        exit 1
    fi
    # A restored judge needs the shared libraries too, and gcc for the problems' own programs.
    scripts/deps.sh build
    # The judge looks for the bundled problems beside its build folder.
    mkdir -p "$prefix"
    ln -sfn "$PWD/cases" "$prefix/cases"
    local sources
    sources=$(digest)
    printf '%s\n' "build=$prefix/build" "key=judge-$(uname -m)-$sources" >>"$GITHUB_OUTPUT"
}

# The object files stay out of the cache.
build() {
    make -s BUILD="$prefix/objects" CFLAGS=-O2
    mkdir -p "$prefix/build"
    cp -a "$prefix/objects/judge" "$prefix/objects/lib" "$prefix/build"
}

case ${1:-} in
prepare) prepare ;;
build) build ;;
*)
    echo "usage: $0 prepare|build" >&2
    exit 2
    ;;
esac
