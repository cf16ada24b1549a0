# Completion of judge for fish.

set -l commands run submit history grade compare verify stress debug import list show new doctor

function __judge_problems
    judge list 2>/dev/null | tail -n +2 | string replace -r ' .*' ''
    __fish_complete_directories (commandline -ct)
end

# __judge_option 'COMMANDS' ARGUMENTS...: a completion that only those commands have.
function __judge_option
    complete -c judge -n "__fish_seen_subcommand_from $argv[1]" $argv[2..]
end

set -l first "not __fish_seen_subcommand_from $commands"
complete -c judge -f
complete -c judge -n $first -a run -d 'Judge one solution'
complete -c judge -n $first -a submit -d 'Judge one solution, and record the attempt'
complete -c judge -n $first -a history -d 'List recorded attempts, or show one'
complete -c judge -n $first -a grade -d 'Judge a whole group, and write a gradebook'
complete -c judge -n $first -a compare -d 'Show solutions side by side'
complete -c judge -n $first -a verify -d 'Check problems'
complete -c judge -n $first -a stress -d 'Find an input that breaks a solution, and shrink it'
complete -c judge -n $first -a debug -d 'Explain a failing case'
complete -c judge -n $first -a import -d 'Turn saved pages or a repository into problems'
complete -c judge -n $first -a list -d 'List the problems'
complete -c judge -n $first -a show -d 'Show a problem'
complete -c judge -n $first -a new -d 'Write a starter file'
complete -c judge -n $first -a doctor -d 'Show toolchains and sandbox layers'
complete -c judge -n "$first help" -a help -d 'Show the options of a command'

__judge_option 'run submit grade compare stress debug import' -F
__judge_option 'verify show new' -a '(__judge_problems)'

complete -c judge -s p -l problem -x -a '(__judge_problems)' -d 'The problem'
complete -c judge -l lang -x -a 'c cpp java javascript python swift kotlin' -d 'The language'
complete -c judge -l time-limit -x -d 'CPU time for each case, such as 500ms or 2s'
complete -c judge -l memory-limit -x -d 'Memory for each case, such as 64M'
complete -c judge -s j -l jobs -x -d 'How much to run at once'
complete -c judge -l format -x -a 'text json' -d 'The format of the results'
__judge_option 'run compare grade' -l format -x -a 'markdown csv junit html'
complete -c judge -s o -l output -r -F -d 'Write the results to a file'
complete -c judge -l locale -x -a 'en ko' -d 'The language of reports'
complete -c judge -l color -f -a 'auto always never' -d 'When to use colour'
complete -c judge -l no-cache -d 'Build everything afresh'
complete -c judge -l no-sandbox -d 'Do not confine solutions'
complete -c judge -l db -r -F -d 'The history database'
complete -c judge -s h -l help -d 'Show help'
complete -c judge -l version -d 'Show the version'

set -l judging 'run submit compare debug'
__judge_option $judging -l cases -r -F -d 'Use the cases of a file'
__judge_option $judging -l input -x -d 'Use one input'
__judge_option $judging -l expect -x -d 'The answer to that input'
__judge_option $judging -l only -x -d 'Run one case or group'
__judge_option $judging -l examples -d 'Run only the examples'
__judge_option $judging -l fail-fast -d 'Stop at the first failing case'
__judge_option run -l watch -d 'Judge again on every save'
__judge_option 'submit history' -l user -x -d 'Whose attempts'
__judge_option history -l source -d 'Write the source of an attempt'
__judge_option history -l verdict -x -a 'AC WA TLE MLE RE OLE CE JE' -d 'Only this verdict'
__judge_option history -l rejudge -d 'Judge the attempts again'
__judge_option grade -l layout -x -d 'Where a path names the person'
__judge_option grade -l config -r -F -d 'Layouts, assignment, roster and aliases'
__judge_option grade -l dry-run -d 'Show what would be judged'
__judge_option grade -l strict -d 'Exit with 1 when a solution fails'
__judge_option grade -l shard -x -d 'Judge one part of several: K/N'
__judge_option grade -l merge -d 'Join the JSON of shards'
__judge_option compare -l baseline -r -F -d 'Fail only on what is new'
__judge_option verify -l mutate -d 'See which small changes the cases miss'
__judge_option stress -l against -r -F -d 'Compare with this solution'
__judge_option 'stress verify' -l seed -x -d 'Choose other inputs'
__judge_option 'stress verify' -l count -x -d 'How many inputs to try'
__judge_option 'stress verify' -l save -r -F -d 'Add what is found to a case file'
__judge_option debug -l gdb -d 'Stop in gdb at solution'
__judge_option import -l into -x -a '(__fish_complete_directories (commandline -ct))' -d 'Where to write'
__judge_option import -l signature -x -d 'The types of solution'
__judge_option import -l id -x -d 'The id of the problem'
__judge_option import -l title -x -d 'The title of the problem'

functions -e __judge_option
