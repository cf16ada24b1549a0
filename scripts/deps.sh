#!/bin/sh
# Installs what is missing from the named sets: deps.sh build [page] [test] [lint] [ci] [bench] [fuzz] [deb]
# With JUDGE_NO_INSTALL set, or without apt, it only names the packages.
set -eu

missing=

# need PACKAGE COMMAND...: the package is missing unless the command succeeds.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}
has() { command -v "$1"; }
has_for_every_user() { (PATH=/usr/local/bin:/usr/bin:/bin && has "$1"); }
library() { pkg-config --exists "$1"; }
header() { echo "#include <$1>" | "${CC:-cc}" -E -x c -; }
clang_runtime() { test -e "$(clang --print-resource-dir)"/lib/linux/libclang_rt.fuzzer-"$(uname -m)".a; }
mono_library() { mono=$(has mono) && test -e "${mono%/bin/*}/lib/mono/4.5/$1.dll"; }
korean_font() { test -n "$(fc-list :lang=ko)"; }

set_build() {
    need gcc has gcc
    need libc6-dev header stdio.h
    need pkg-config has pkg-config
    need libjansson-dev library jansson
    need libmd-dev library libmd
    need libmicrohttpd-dev library libmicrohttpd
    need libseccomp-dev library libseccomp
    need libsodium-dev library libsodium
    need libsqlite3-dev library sqlite3
    need libutf8proc-dev library libutf8proc
    need libxml2-dev library libxml-2.0
}

# What `judge serve` gives the browser. The other commands do without it.
set_page() {
    share=${JUDGE_PAGE_LIBRARIES:-/usr/share}
    need libjs-codemirror test -e "$share/javascript/codemirror/lib/codemirror.js"
    need libjs-marked test -e "$share/javascript/marked/marked.umd.js"
    need node-dompurify test -e "$share/nodejs/dompurify/dist/purify.js"
}

set_test() {
    need check library check
    need g++ has g++
    need python3 has python3
    need python3-yaml /usr/bin/python3 -c 'import yaml'
    need nodejs has node
    need default-jdk-headless has javac
    set_mono
    need golang-go has go
    need gdb has gdb
    need git has git
    need tzdata test -e /usr/share/zoneinfo/Asia/Seoul
    need parallel has parallel
    set_deb
}

set_mono() {
    need mono-mcs has mcs
    need libmono-system-numerics4.0-cil mono_library System.Numerics
}

set_deb() {
    set_page
    need dpkg-dev has dpkg-shlibdeps
    need scdoc has scdoc
}

set_lint() {
    need clang has clang
    need clang-format has clang-format
    need clang-tidy has clang-tidy
    need shellcheck has shellcheck
    need mypy has mypy
    need flake8 has flake8
    need node-typescript has tsc
    need eslint has eslint
    need checkstyle has checkstyle
    set_mono
    need golang-go has gofmt
}

# What tests count as skipped when it is absent.
set_ci() {
    need chromium has chromium
    need chromium-driver has chromedriver
    need python3-selenium /usr/bin/python3 -c 'import selenium'
    need fonts-noto-cjk korean_font
    need python3-numpy /usr/bin/python3 -c 'import numpy'
    need nodejs has_for_every_user node
    need bsdutils has script
    need zsh has zsh
    need fish has fish
}

set_bench() {
    need bubblewrap has bwrap
}

set_fuzz() {
    need clang has clang
    need libclang-rt-dev clang_runtime
}

for name; do
    "set_$name"
done
[ -n "$missing" ] || exit 0

if [ -n "${JUDGE_NO_INSTALL:-}" ] || ! has apt-get >/dev/null; then
    echo "These Debian and Ubuntu packages, or your system's equivalents, are missing:$missing" >&2
    # Tests and benchmarks do without what they can; a build cannot.
    missing=
    set_build
    [ -z "$missing" ] || exit 1
    exit 0
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
echo "About to run: ${as_root:+sudo }apt-get install$missing" >&2
echo "(Set JUDGE_NO_INSTALL=1 to install nothing.)" >&2
$as_root apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
