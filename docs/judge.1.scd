judge(1)

; judge/cli/tools/make_manual.c fills in the names in braces, from the tables that --help is made of.
; A note adds to what --help says of one command or option. It follows a comment with its key, ends
; in an empty line, and runs up to the next note or heading.

# NAME

judge - judge solutions to programmers.co.kr-style problems

# SYNOPSIS

*judge* _command_ [_options_] [_operands_]

*judge help* [_command_]

# DESCRIPTION

A _solution_ is one file with a function called *solution*, in
{language_titles}, written as for the site. A _problem_ is a
folder with a signature, limits and _groups_ of _cases_. *judge* builds the
solution, calls it once for each case in a sandbox, and gives each call a
_verdict_. No state carries over from one case to the next.

Options may stand before or after the operands, and before the command. *--*
ends them. Results go to standard output; progress, warnings and errors go to
standard error.

# COMMANDS

{commands}

; note run
Each case is shown as it finishes. A failure shows its input, the expected and
the returned value, the case's hint and what the solution printed.

; note run --keep
	Its answer is that of *--expect*, or else the reference's. With neither, the
	case passes whenever the solution returns. An illegal input is refused. See
	*kept*.

; note run --fresh
	Without this option, the cases of a Java, Kotlin or JavaScript solution share
	a runtime. A case that fails there, or comes near a limit, is run again in a
	new process. The memory shown for the others is the runtime's peak so far.

; note run --watch
	Saving a file of *--cases* counts too. A run that is still going is cancelled.

; note submit
It judges as *run* does, and records the user, time, problem, source and results.

; note history
The list also shows each user's progress; with _ID_, that attempt is shown.

; note history --rejudge
	It shows what changed.

; note grade
The gradebook is a table of people by problems, or one for each week. Of several
files for one cell, the best counts. A file for another site, or for a problem
that the judge lacks, counts as handed in and is not judged. After an
interruption, the same command goes on where it stopped.

Everything below a _PATH_ is untrusted: a *problem.json* there is never used,
and links out of the tree are not followed.

; note grade --layout
	Each pattern is matched against the path below _PATH_, and the first that matches is used.

; note grade --config
	Its keys are *layouts*, *assignment*, *roster*, *aliases*, *weeks* and *timezone*.
	Each week has a *name*, *problems* and a *due* date. A file was handed in at the
	author date of the commit that added it, which the author can set freely.

; note grade --update-readme
	The markers are added at the end the first time, and nothing else is touched.

; note grade --dry-run
	It also says why.

; note grade --cross-check
	It needs three people who pass the examples. Each file that differs from the
	majority gets a shrunk input. Each person has one vote, and a copy of another
	file has none. A disagreement changes no verdict, score or exit status. This
	option works with neither *--shard* nor *--merge*.

; note grade --shard
	The parts are the same on every machine.

; note grade --merge
	They become one gradebook. Missing, doubled or mismatched shards are refused.

; note compare
After the cases come each solution's total time and peak memory, relative to the
best accepted one.

; note compare --baseline
	The exit status is 1 only for a case that passed and now fails, or a failing
	solution that the baseline does not know as failing. A time above 1.5 times the
	old one plus 20 ms is reported, and does not change the status.

; note verify --pin
	A recipe is a case that says how its input is made. Its digests keep that input
	the same for everyone: an input that no longer matches them is a JE. The case
	files keep their formatting.

; note kept
*--examples*, *--cases* and *--input* leave kept cases out, and *grade* and
*verify* never use them. One that is damaged, or no longer fits its problem, is
left out with a warning. A problem keeps at most 200 cases, of 256 MB in all.

; note show --case
	Recipes are made first. The output is JSON in any format, and *--cases* of
	*judge run* accepts it.

; note verify --mutate
	It reports the share that the cases catch, and proposes a case for each change
	that they miss: a surviving mutant.

; note stress
The first input on which the solution fails is shrunk, and printed as a case.
When the expected answer comes from other solutions, the failure is reported as
a disagreement, with each one's answer. Sentences of the statement that were not
read are listed beside it, because the input may break one.

; note stress --against
	A folder gives its source files, or else those of its subfolders; 32 different
	solutions at most. Copies get no second vote. Unless one file is all that is
	given, one that does not compile or fails an example is left out. An input on
	which the others crash, or have no majority, is taken for illegal.

; note stress --keep
	*judge kept* lists and removes such cases. One with no expected answer passes
	whenever the solution returns within the limits.

; note stress --seed
	The same seed finds the same wrong answer at any *-j*.

; note import --signature
	It gives the types of *solution*.

; note serve
The address holds a token that is new at each start. The server listens on
127.0.0.1 alone, and refuses *--no-sandbox*. Stopping it ends every job. The
browser is that of *BROWSER*, of Windows under WSL, or of *xdg-open*.

# COMMON OPTIONS

{common_options}

; note --problem
	See *FINDING THE PROBLEM*.

; note --lang
	By default the file's extension decides.

; note --time-limit
	The unit is required. It replaces the limit of the problem and of each group.

; note --memory-limit
	This is resident memory. M is MiB, and the default unit; *1G* is 1024 of them.

; note --format
	Without this option the format follows the extension of *-o* (*.json*, *.md*, *.csv*,
	*.xml*, *.html*).

; note --output
	It is checked before the work starts, and replaced all at once at the end. One
	of the command's inputs is refused, and so is the name of a source file or an
	office document. *-* is standard output.

; note --locale
	Help and errors follow it too. The system need not have that locale.

; note --color
	By default only a terminal gets colour.

; note --no-cache
	Everything is judged afresh too.

; note --no-sandbox
	Time and memory are still measured.

; note --help
	With a command, the help is that command's.

# CHOOSING CASES

A run on anything but all of the problem's cases has no score.

{case_options}

; note --input
	The arguments are JSON, separated by commas. Source code and a row of the
	site's example table are read too. The input replaces the problem's cases.

; note --only
	A case can also be named as _group_/_number_.

; note --examples
	These are the group *examples*.

; note --fail-fast
	Every later case is skipped.

# FINDING THE PROBLEM

Give *-p* the problem's folder, or else its name, its title or one of its aliases.
These are looked up in the folders of
*JUDGE_PATH*, in *./cases*, among the imported problems, then among the bundled
ones. An import that was never edited gives way to the same bundled problem.
Without *-p*, these clues are tried in order, and the one used is named:

. The file's own folder, if it holds a *problem.json*. *grade* ignores this clue.
. An id, or a whole name or title, in the path.
. An address with *lessons/*_id_, in the source or in its folder's README.
. The names and types of the parameters of *solution*, unless the path names
  another problem. Names as common as *s* or *numbers* find no bundled problem.

When these find no problem and the README beside the file is a problem's page, as
in a BaekjoonHub repository, its examples are used. When it is not certain,
*judge* asks for *-p*.

# VERDICTS

[[ *AC*
:< Accepted.
|  *WA*
:  Wrong answer, also a value of the wrong type or none.
|  *TLE*
:  Time limit exceeded, also by sleeping or blocking.
|  *MLE*
:  Memory limit exceeded, also by a refused allocation.
|  *RE*
:  Runtime error: a crash, an exception, or a call of exit.
|  *OLE*
:  Output limit exceeded.
|  *CE*
:  Compile error, also a missing or mismatched solution function.
|  *JE*
:  The judge's own failure, or that of a problem's program.
|  *SKIP*
:  The case was not run.

A case that earns several gets the first of these: JE, OLE, RE for an overflowed
stack, MLE, TLE, RE for any other cause, WA. The earliest case to fail decides the
verdict of the solution, but a JE on any case makes that verdict JE.
A group's score is shared equally among its cases.

Time is CPU time, measured from outside, without the runtime's start-up. Unless
the problem says otherwise, a case may use 10 s, 1024 MiB and 1024 KiB of prints.
A case that sleeps or blocks is stopped when its waiting and CPU time together
pass 1.25 times the limit plus 100 ms. Scratch space holds 64 MiB. A compiler gets
60 s and 2 GiB.

# PROBLEMS AND CASE FILES

A problem's *problem.json* needs only *parameters* and *returns*:

```
{"parameters": [{"name": "numbers", "type": "int[]",
                 "length": [1, 100], "items": {"range": [0, 9]}}],
 "returns": "int"}
```

The types are *int*, *long*, *double*, *bool* and *string*, and *[]* or *[][]* of
each. The constraints include *range*, *length*, *alphabet*, *pattern*, *unique*,
*sorted*, *items*, *columns* and *graph*. Further keys include *title*, *aliases*,
*level*, *topics*, *collections*, *sizes*, *require*, *limits*, *groups*, *tolerance*,
*compare*, *reference*, *validator*, *generator*, *checker* and *solutions*.
If *groups* is left out, cases are read from *examples.json* and every
*\*.cases.json*:

```
{"cases": [{"name": "two", "input": {"numbers": [1, 2]},
            "expected": 3, "hint": "Add both numbers."}]}
```

A failing case displays its *hint*. The *hint* and the *name* are optional.
Without *expected*, the problem's reference solution supplies the answer. *input*
can also list the arguments by position, as an array. Integers compare exactly, and
doubles within 1e-6, absolute or relative.

In place of *input*, a case may have a *recipe*, such as *{"shape": "largest"}*.
The judge makes that input from the constraints on first use. *verify --pin*
records its digests, and *show --case* writes it out whole.

# SANDBOX

Compilers and solutions are confined by Landlock and seccomp, and by namespaces
where the kernel allows them. No privilege is needed. A solution may start threads
and write in an empty scratch folder. It cannot read the cases or your files, use
the network, or start, signal or trace processes.

Where Landlock or seccomp is missing, *grade* refuses to run without
*--no-sandbox*, and the other commands warn and go on.

# EXIT STATUS

*0*
	Nothing failed.

*1*
	Some solution was rejected or did not compile, *stress* broke one, or a check
	did not come out as expected. *grade* gives 1 for a rejected solution only with
	*--strict*, and *compare --baseline* only for a new failure.

*2*
	The command line, or a file that was read, is invalid.

*3*
	*judge* itself went wrong, lacks a toolchain, or could not write the results.

*141*
	The reader of the output closed the pipe. Nothing is printed.

Trouble with one file does not stop the others; the largest status among
them is returned.

# ENVIRONMENT

*JUDGE_PATH*
	Folders of problems, separated by colons.

{toolchain_variables}
	The compiler or interpreter to use instead of the one on *PATH*.

*JUDGE_PAGE_LIBRARIES*
	Where *serve* finds CodeMirror, marked and DOMPurify; _/usr/share_ by default.

*JUDGE_CACHE_MB*
	The size at which the cache starts to drop old entries; 2048 by default.

*LC_ALL*, *LC_MESSAGES*, *LANG*
	Reports, help and errors are in Korean when the first of these that is set is
	a Korean locale.

*NO_COLOR*
	When not empty, there is no colour without *--color*.

*TMPDIR*
	Where temporary folders go.

# FILES

_$XDG_CACHE_HOME/judge_ (_~/.cache/judge_)
	Builds, and finished results of *grade*. It can be deleted between runs.

_$XDG_DATA_HOME/judge/history.db_ (_~/.local/share/judge/history.db_)
	The attempts and mock exams, in SQLite.

_$XDG_DATA_HOME/judge/kept_
	The kept cases: a folder for each problem, and a file for each case.

_$XDG_DATA_HOME/judge/problems_
	The imported problems.

# EXAMPLES

Start a problem, and have it judged on every save:

```
judge new word-ladder --lang python
judge run word-ladder.py --watch
```

Find the smallest input that breaks it, and keep that as a case:

```
judge stress word-ladder.py --save mine.json
judge run word-ladder.py --cases mine.json
```

Grade a study group:

```
judge grade study --config group.json -o gradebook.html
judge grade study --changed main --person kim --format markdown
```

# SEE ALSO

*gdb*(1), *landlock*(7), *seccomp*(2), and the pages installed in
_share/doc/judge_, which give the formats of problems and reports in full.
