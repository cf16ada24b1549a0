#!/bin/sh
# deb.sh BUILD packs a finished build as BUILD/judge_<version>_<architecture>.deb.
set -eu
umask 022

build=$(cd "$1" && pwd)
version=$("$build/judge" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/judge

scripts/install.sh "$build" "$root/usr"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
gzip -9n "$root/usr/share/man/man1/judge.1"
set -- "$root/usr/bin/judge" "$root/usr/lib/judge/sandbox/exec-host" \
    "$root/usr/lib/judge/sandbox/libhost.so" "$root/usr/lib/judge/lang/native/host" \
    "$root/usr/lib/judge/lang/c/host" "$root/usr/lib/judge/lang/host/libjudgebounds.so" \
    "$root/usr/lib/judge/lang/python/host/libjudgestack.so"
strip --strip-unneeded "$@"

# dpkg-shlibdeps insists on a source package's layout.
mkdir "$root/DEBIAN"
printf 'Source: judge\n\nPackage: judge\nArchitecture: any\n' >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$@" | sed 's/^shlibs:Depends=//')
# libxml2 and libmicrohttpd are loaded on first use, so no program's header names them.
package_of() {
    dpkg -S "$(realpath "$(pkg-config --variable=libdir "$1")/$2.so")" | cut -d : -f 1
}
loaded="$(package_of libxml-2.0 libxml2), $(package_of libmicrohttpd libmicrohttpd)"

cat >"$root/DEBIAN/control" <<CONTROL
Package: judge
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: $libraries, $loaded, libjs-codemirror, libjs-marked, node-dompurify, gcc, libc6-dev
Recommends: g++, python3, nodejs, default-jdk-headless, git, tzdata, xdg-utils
Suggests: gdb, golang-go (>= 2:1.19~), libmono-system-numerics4.0-cil, mono-mcs, parallel
Section: devel
Priority: optional
Description: test programmers.co.kr-style solutions on your own machine
 Builds a solution function and checks it against cases kept as JSON, in a
 sandbox that limits time and memory. Finds the smallest input that breaks it.
CONTROL
dpkg-deb --root-owner-group -Zgzip --build "$root" "$build/judge_${version}_$architecture.deb"
