# Completion of judge for fish.
# The judge says what to offer; judge/cli/complete.h describes its answer.

function __judge_ask
    set -l words (commandline -opc)
    set -l judge (string replace -r '^~/' "$HOME/" -- $words[1])
    command -q -- $judge; or set judge judge # the first word may be an alias
    set -l current (commandline -ct)
    command -q -- $judge; and command $judge __complete $words[2..] "$current" 2>/dev/null
end

function __judge_candidates
    set -l answer (__judge_ask)
    set -l prefix "$answer[2]"
    set -l candidates $answer[3..]
    if test "$answer[1]" = folders
        set -l value (commandline -ct | string sub -s (math (string length -- $prefix) + 1))
        set -a candidates (__fish_complete_directories "$value")
    end
    string join \n -- $prefix$candidates
end

complete -c judge -f -a '(__judge_candidates)'
complete -c judge -F -n 'contains files (__judge_ask)[1]'
