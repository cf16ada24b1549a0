#!/bin/sh
# install.sh BUILD ROOT copies a finished build below ROOT (DESTDIR and PREFIX together).
# install.sh --remove ROOT takes it away again.
set -eu
umask 022

root=$2
program=bin/judge
manual=share/man/man1/judge.1
bash=share/bash-completion/completions/judge
zsh=share/zsh/site-functions/_judge
fish=share/fish/vendor_completions.d/judge.fish
# Below ~/.local, share/judge is also the user's data folder, so only these parts of it are ours.
folders="lib/judge share/judge/cases share/judge/solution share/doc/judge"

for path in $program $manual $bash $zsh $fish $folders; do
    rm -rf "${root:?}/$path"
done
if [ "$1" = --remove ]; then
    [ ! -d "$root/share/judge" ] || rmdir --ignore-fail-on-non-empty "$root/share/judge"
    exit 0
fi

install -D -m 755 "$1/judge" "$root/$program"
install -D -m 644 "$1/judge.1" "$root/$manual"
install -D -m 644 scripts/completion/judge.bash "$root/$bash"
install -D -m 644 scripts/completion/_judge "$root/$zsh"
install -D -m 644 scripts/completion/judge.fish "$root/$fish"
for path in $folders; do
    install -d "$root/$path"
done
cp -R "$1/lib/." "$root/lib/judge"
# The sandbox lets solutions read lib/judge, so the problems and their answers go into share.
cp -R cases solution "$root/share/judge"
# `make run` judges this file, which may by now hold the user's own code.
rm -f "$root/share/judge/solution/solution.c"
cp -R README.md docs "$root/share/doc/judge"
rm "$root/share/doc/judge/docs/judge.1.scd"
for path in $folders; do
    chmod -R u=rwX,go=rX "$root/$path"
done
