#!/usr/bin/env bash
# The oldest and the newest toolchains that the docs name, installed from conda-forge.
#   toolchains.sh install [NAME...]   installs those that are missing
#   toolchains.sh test [NAME...]      runs its language's tests and bundled solutions on each
# A NAME is a conda package and its version, such as python-3.8.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${JUDGE_TEST_TOOLCHAINS:-$HOME/.cache/judge-ci}
tested=(gxx-9 gxx-16 python-3.8 python-3.15 nodejs-18 nodejs-26 openjdk-11 openjdk-25
    mono-6.12 go-1.19 go-1.26)
# Only single tests in judge/tests/lang use these.
others=(python-3.12 python-3.13 python-3.14)

# The file marks a finished installation, as an interrupted one leaves its folder behind.
install_one() {
    [[ -e $folder/$1/installed ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Installing $1 needs micromamba. .ci/run skips it with JUDGE_TEST_OPTIONAL=toolchains." >&2
        exit 1
    fi
    rm -rf "${folder:?}/$1"
    # The package called go would bring a C compiler too.
    local package=${1/-/=}
    micromamba create -q -y -p "$folder/$1" -c conda-forge "${package/#go=/go-nocgo=}"
    touch "$folder/$1/installed"
}

# expect_verdict VERDICT FILE
# The first failing case decides the verdict, which the report gives before those of the cases.
expect_verdict() {
    local problem=${2#solution/} report verdict='' first_verdict='"verdict": "([A-Z]+)"'
    report=$(build/judge run "$2" -p "${problem%%/*}" -j1 --fail-fast --format json) || true
    [[ $report =~ $first_verdict ]] && verdict=${BASH_REMATCH[1]}
    if [[ $verdict != "$1" ]]; then
        echo "FAIL $2: ${verdict:-no verdict}, not $1" >&2
        return 1
    fi
}
export -f expect_verdict

# judge_bundled EXTENSION FOLDER VERDICT, with a file on each core
judge_bundled() {
    find solution -path "solution/*/$2/*.$1" -print0 |
        xargs -0 -r -n 1 -P "$(nproc)" bash -c 'expect_verdict "$@"' bash "$3"
}

# test_language EXTENSION WORD...
test_language() {
    build/judge-tests "${@:2}"
    judge_bundled "$1" accepted AC
    judge_bundled "$1" wrong_answer WA
}

test_one() {
    local bin=$folder/$1/bin
    echo "toolchain: $1" >&2
    case $1 in
    gxx-*) JUDGE_CC=$bin/gcc JUDGE_CXX=$bin/g++ test_language cpp lang/cpp lang/c.c ;;
    python-*) JUDGE_PYTHON=$bin/python3 test_language py lang/python ;;
    nodejs-*) JUDGE_NODE=$bin/node test_language js lang/javascript javascript_cases_share ;;
    openjdk-*) JUDGE_JAVAC=$bin/javac test_language java lang/java.c java_cases_share ;;
    mono-*) JUDGE_MONO=$bin/mono test_language cs lang/csharp ;;
    go-*) JUDGE_GO=$bin/go test_language go lang/go go_names ;;
    esac
}

names=("${@:2}")
case ${1:-} in
install)
    [[ $# -gt 1 ]] || names=("${tested[@]}" "${others[@]}")
    for name in "${names[@]}"; do install_one "$name"; done
    ;;
test)
    # The tests' own cache, so that headers are precompiled and classes archived only once.
    export XDG_CACHE_HOME=$PWD/build/test-cache
    [[ $# -gt 1 ]] || names=("${tested[@]}")
    for name in "${names[@]}"; do test_one "$name"; done
    ;;
*)
    echo "usage: $0 install|test [NAME...]" >&2
    exit 2
    ;;
esac
