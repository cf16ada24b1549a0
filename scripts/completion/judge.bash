# shellcheck shell=bash
# Completion of judge for bash. It does not need the bash-completion package.

_judge_flags() {
    local cases='--cases --input --expect --only --examples --fail-fast'
    case $1 in
    run) echo "$cases --watch" ;;
    submit) echo "$cases --user" ;;
    history) echo '--source --user --verdict --rejudge' ;;
    grade) echo '--layout --config --dry-run --strict --shard --merge' ;;
    compare) echo "$cases --baseline" ;;
    verify) echo '--mutate --count --seed --save' ;;
    stress) echo '--against --seed --count --save' ;;
    debug) echo "$cases --gdb" ;;
    import) echo '--into --signature --id --title' ;;
    esac
    echo '--problem --lang --time-limit --memory-limit --jobs --format --output --locale --color'
    echo '--no-cache --no-sandbox --db --help --version'
}

# These two add to COMPREPLY what begins with $current.
_judge_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$current")
}

_judge_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$1" -- "$current")
}

# The names come from folders, so they stay away from compgen -W, which would expand them.
_judge_problems() {
    local name _
    while read -r name _; do
        [[ $name == "$current"* ]] && COMPREPLY+=("$name")
    done < <("${COMP_WORDS[0]}" list 2>/dev/null | tail -n +2)
    _judge_paths -d
}

# Fails when the word before is not an option with a value.
_judge_value() {
    case $1 in
    -p | --problem) _judge_problems ;;
    --lang) _judge_words 'c cpp java javascript python swift kotlin' ;;
    --format)
        _judge_words 'text json'
        [[ $2 =~ ^(run|compare|grade|)$ ]] && _judge_words 'markdown csv junit html'
        ;;
    --locale) _judge_words 'en ko' ;;
    --color=) _judge_words 'auto always never' ;;
    --verdict) _judge_words 'AC WA TLE MLE RE OLE CE JE' ;;
    --into) _judge_paths -d ;;
    -o | --output | --db | --cases | --config | --baseline | --against | --save) _judge_paths -f ;;
    -j | --jobs | --time-limit | --memory-limit | --input | --expect | --only | --user) ;;
    --layout | --shard | --seed | --count | --signature | --id | --title) ;;
    *) return 1 ;;
    esac
    return 0
}

_judge() {
    local commands='run submit history grade compare verify stress debug import list show new doctor'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' word
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands help " == *" $word "* ]] && command=$word
    done
    # bash splits --option=value into three words.
    if [[ $current == = || $previous == = ]]; then
        [[ $current == = ]] && current='' || previous=${COMP_WORDS[COMP_CWORD - 2]}
        [[ $previous == --color ]] && previous=--color=
    fi

    _judge_value "$previous" "$command" && return
    if [[ $current == -* ]]; then
        _judge_words "$(_judge_flags "$command")"
        return
    fi
    case $command in
    '') _judge_words "$commands help" ;;
    help) _judge_words "$commands" ;;
    verify | show | new) _judge_problems ;;
    history | list | doctor) ;;
    *) _judge_paths -f ;;
    esac
}

complete -F _judge judge
