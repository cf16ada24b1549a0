# shellcheck shell=bash
# Completion of judge for bash. It does not need the bash-completion package.
# The judge says what to offer; judge/cli/complete.h describes its answer.

_judge() {
    local judge=${COMP_WORDS[0]/#\~\//$HOME/} words=() word previous='' paths prefix
    COMPREPLY=()
    type -P -- "$judge" >/dev/null || judge=judge # the first word may be an alias
    # bash splits --option=value into three words, and replaces only the last.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ ${#words[@]} -gt 0 && ($word == = || $previous == =) ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
        previous=$word
    done
    {
        read -r paths && read -r prefix || return
        local value=${words[-1]#"$prefix"}
        [[ $prefix == *= ]] && prefix=''
        # Problems are named by folders, so no candidate goes to compgen -W, which would expand it.
        while IFS=$'\t' read -r word _; do
            [[ $word == "$value"* ]] && COMPREPLY+=("$prefix$word")
        done
    } < <("$judge" __complete "${words[@]}" 2>/dev/null)

    [[ $paths == none ]] && return
    local action=file
    [[ $paths == folders ]] && action=directory
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -A $action -P "$prefix" -- "$value")
}

complete -F _judge judge
