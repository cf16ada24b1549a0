#!/usr/bin/env bash
# Runs every formatter, linter and type checker, and fails if any has something to say.
# With --format, reformats the C and C++ sources instead.
# shellcheck disable=SC2317 # the functions are called by name
set -uo pipefail
cd "$(dirname "$0")/.." || exit

status=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# sources PATTERN...: the project's files with such names. The fuzzers' inputs are only data.
sources() {
    for pattern; do
        find judge cases solution scripts -type f -name "$pattern" -not -path '*/fuzz/fixtures/*'
    done | sort
}
check() {
    echo "lint: $1" >&2
    "$@" || status=1
}
# in_parallel COMMAND...: runs it with each file named on standard input for {}.
in_parallel() { xargs -r -I{} -P "$(nproc)" "$@"; }
# A compiler's JVM ends before its optimising JIT and its parallel collector pay for themselves.
short_lived_jvm=(-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC)

mapfile -t c_family < <(sources '*.c' '*.h' '*.cpp' '*.hpp')
if [[ ${1:-} == --format ]]; then
    exec clang-format -i "${c_family[@]}"
fi

c_and_cpp() {
    local libraries cpp=(-std=c++17 -Wall -Wextra -Ijudge/lang/native/runtime)
    read -ra libraries < <(pkg-config --cflags libxml-2.0 | sed 's/-I/-isystem /g')
    clang-format --dry-run --Werror "${c_family[@]}" || return
    {
        sources '*.c' | in_parallel clang-tidy --quiet {} -- -std=c11 -D_GNU_SOURCE= -Wall \
            -Wextra -Ijudge -Ijudge/lang/c/runtime/include "${libraries[@]}" &&
            sources '*.cpp' | in_parallel clang-tidy --quiet {} -- "${cpp[@]}"
    } 2>&1 | { grep -Ev 'warnings? generated' || true; }
    [[ ${PIPESTATUS[0]} -eq 0 ]] &&
        g++ "${cpp[@]}" -Werror -fsyntax-only -x c++ judge/lang/cpp/runtime/site_types.hpp
}

# The layers, and that every message has its Korean.
structure() {
    python3 -B scripts/checks judge
}

shell() {
    sources '*.sh' '*.bash' | xargs shellcheck .ci/run
}

# Solutions share names, and mypy takes each name once, so it gets links named after whole paths.
python() {
    local file mypy=(mypy --strict --no-error-summary --cache-dir "$work/mypy")
    mkdir "$work/programs"
    while read -r file; do
        ln -s "$PWD/$file" "$work/programs/${file//[\/-]/_}"
    done < <(sources '*.py' | grep -E '^(solution|cases|scripts/bench/programs)/')
    sources '*.py' | xargs flake8 --max-line-length 100 --extend-ignore E203 &&
        "${mypy[@]}" judge/lang/python/runtime && "${mypy[@]}" scripts/bench/*.py &&
        "${mypy[@]}" scripts/action/grade/*.py judge/tests/action/tools/*.py &&
        "${mypy[@]}" scripts/checks/*.py && "${mypy[@]}" scripts/*.py "$work"/programs/*.py
}

# The browser's ES modules are left to `page`, since `node --check` would read them as scripts.
javascript() {
    tsc -p judge/lang/javascript &&
        sources '*.js' | grep -v '^judge/serve/runtime/' | xargs -n 1 node --check &&
        sources '*.js' | grep -E '^(solution|cases)/' |
        in_parallel tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2020 {}
}

# Debian's eslint finds its own modules only under Debian's Node, unless it is told where they are.
page() {
    tsc -p judge/serve &&
        NODE_PATH=/usr/share/nodejs eslint --format unix --no-eslintrc -c judge/serve/.eslintrc.json \
            judge/serve/runtime judge/tests/pictures/tools
}

java() {
    local javac=(javac "${short_lived_jvm[@]}" -Xlint:all -Werror -XDignore.symbol.file
        -encoding UTF-8 -d "$work/classes")
    sources '*.java' | grep '^judge/lang/' | xargs "${javac[@]}" &&
        sources '*.java' | grep -v '^judge/lang/' | xargs -n 1 "${javac[@]}" &&
        checkstyle -c judge/lang/jvm/checkstyle.xml judge/lang/{jvm,java,kotlin}/runtime/*.java
}

csharp() {
    local mcs=(mcs -warn:4 -warnaserror -codepage:utf8 -r:System.Numerics -out:"$work/csharp.dll")
    "${mcs[@]}" judge/lang/csharp/runtime/*.cs &&
        sources '*.cs' | grep -v '^judge/lang/' | xargs -n 1 "${mcs[@]}" -target:library
}

# vet takes a module of whole packages. So it gets the driver's, and in it a package for each other
# file, with the entry beside one solution. A solution in the site's form has no package clause:
# gofmt reads such a file only from standard input, and its copy gets one.
golang() {
    local file package module=$work/go
    cp -r judge/lang/go/runtime "$module"
    printf 'module judge\n\ngo 1.19\n' >"$module/go.mod"
    cp judge/tests/verdicts/fixtures/loading.go "$module/entry"
    while read -r file; do
        diff -u "$file" <(gofmt <"$file") || return
        [[ $file == judge/lang/go/runtime/* ]] && continue
        package=$module/${file//[\/.-]/_}
        mkdir "$package"
        { grep -q '^package ' "$file" || printf 'package main;' && cat "$file"; } >"$package/main.go"
    done < <(sources '*.go')
    (cd "$module" && GOTOOLCHAIN=local go vet ./...)
}

swift() {
    sources '*.swift' |
        xargs swift-format lint --strict --configuration judge/lang/swift/.swift-format
}

# With the library version that the judge asks for. conda's script needs its prefix.
kotlin() {
    sources '*.kt' | CONDA_PREFIX=${CONDA_PREFIX:-${kotlinc%/bin/*}} in_parallel \
        "$kotlinc" "${short_lived_jvm[@]}" -Werror -api-version 2.0 -Xsuppress-version-warnings \
        -d "$work/kotlin/{}.classes" {}
}

action() {
    scripts/action/lint.sh
}

for language in structure c_and_cpp shell python javascript page java csharp golang; do
    [[ $# -eq 0 || $1 == "$language" ]] && check "$language"
done
kotlinc=${JUDGE_KOTLINC:-kotlinc}
for optional in "swift swift-format" "kotlin $kotlinc" "action actionlint"; do
    read -r language tool <<<"$optional"
    if [[ $# -gt 0 && $1 != "$language" ]]; then
        continue
    elif command -v "$tool" >/dev/null; then
        check "$language"
    else
        echo "lint: $language is skipped, as $tool is not installed" >&2
    fi
done
exit $status
