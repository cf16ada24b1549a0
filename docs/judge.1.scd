judge(1)

# NAME

judge - judge solutions to programmers.co.kr-style problems

# SYNOPSIS

*judge* _command_ [_options_] [_operands_]

*judge help* [_command_]

# DESCRIPTION

A _solution_ is one file with a function called *solution*, in C, C++, Java,
JavaScript, Python, Swift or Kotlin, written as for the site. A _problem_ is a
folder with a signature, limits and _groups_ of _cases_. *judge* builds the
solution, calls it once for each case in a fresh, confined process, and gives
each call a _verdict_.

Options may stand before or after the operands, and before the command. *--*
ends them. Results go to standard output; progress, warnings and errors go to
standard error.

# COMMANDS

## judge run FILE

Judges one solution, and shows each case as it finishes. A failure shows its
input, the expected and the returned value, the case's hint and what the
solution printed. The options of *CHOOSING CASES* apply.

*--watch*
	Judge again whenever _FILE_ or a file of *--cases* is saved. A run that is
	still going is cancelled.

## judge submit FILE

As *run*, and records the attempt: user, time, problem, source and results. It
says how the attempt compares with that user's last one. The options of
*CHOOSING CASES* apply.

*--user* _NAME_
	Whose attempt it is. The default is the login name.

## judge history [ID]

Lists the recorded attempts and each user's progress, or shows attempt _ID_.
*-p* and *--lang* narrow the list.

*--user* _NAME_
	Only this user's attempts.

*--verdict* _CODE_
	Only attempts with this verdict.

*--source*
	Write the source of attempt _ID_, byte for byte.

*--rejudge*
	Judge the attempts again on today's cases, and show what changed. The old
	results are kept.

## judge grade PATH...

Judges every solution below the paths and writes a gradebook of people by
problems. Each _PATH_ holds people: a folder each, or loose files named for
them. A BaekjoonHub repository is one person. *-p* repeats and names the
assignment. Of several files for one person and problem, the best counts. Files
for other sites are skipped. After an interruption, the same command goes on
where it stopped.

Everything below a _PATH_ is untrusted: a *problem.json* there is never used,
and links out of the tree are not followed.

*--layout* _PATTERN_
	Where a path below _PATH_ names the person. *{person}* and *{problem}* mark
	those names, *\** is any part of a name, and *\*\** any number of folders.
	Repeatable; the first that matches is used.

*--config* _FILE_
	JSON with the keys *layouts*, *assignment*, *roster* and *aliases*.

*--dry-run*
	Show each file's person, problem and language, and why. Judge nothing.

*--strict*
	Exit with 1 when a solution that counts fails.

*--shard* _K_/_N_
	Judge the _K_-th of _N_ parts, which are the same on every machine, and write
	it as JSON.

*--merge*
	Each _PATH_ is the JSON of shards, or *-* for standard input. Join them into
	one gradebook; refuse missing, doubled or mismatched shards.

## judge compare FILE...

Shows solutions to one problem side by side, case by case, then their total
time and peak memory relative to the best accepted one. A folder stands for the
solution files below it. The options of *CHOOSING CASES* apply.

*--baseline* _RESULT.json_
	Compare with the JSON of an earlier *run* or *compare*. The exit status is 1
	only for a case that passed and now fails, or a failing solution that the
	baseline does not know as failing. A time above 1.5 times the old one plus
	20 ms is reported, and does not change the status.

## judge verify [PROBLEM...]

Checks that the cases obey the constraints and the validator, that the reference
agrees with them, and that each known solution gets the verdict that its folder
names. Without a _PROBLEM_, checks all that *list* shows.

*--mutate*
	Make small changes to a C reference, report the share that the cases catch,
	and propose a case for each change that they miss.

*--count* _N_, *--seed* _N_
	How many inputs to try on each surviving change, and which.

*--save* _FILE_
	Add the proposed cases to this case file.

## judge stress FILE

Runs the solution beside the reference on made-up inputs. The first on which it
fails is shrunk, and printed as a case. Inputs come from the problem's
generator, or else from its constraints, or else by varying its examples.

*--against* _FILE_
	Compare with this solution, in any language, instead of the reference.

*--seed* _N_
	Choose other inputs. The same seed gives the same wrong answer at any *-j*.

*--count* _N_
	How many inputs to try.

*--save* _FILE_
	Add the counterexample to this case file, which may be new.

## judge debug FILE

Runs the first failing case again and explains it. C and C++ run under
AddressSanitizer and UndefinedBehaviorSanitizer, on every case when all pass.
For a TLE it shows where the solution was. The options of *CHOOSING CASES*
apply.

*--gdb*
	Stop in *gdb*(1) at *solution*, with that case's arguments (C and C++).

## judge import [PATH...]

Makes problems from saved problem pages, BaekjoonHub READMEs or folders of
either. With no _PATH_, or *-*, reads an example table copied from the browser
from standard input. A file that you have edited is never overwritten.

*--into* _DIR_
	Where to write. The default is among the imported problems.

*--signature* _TYPES_
	The types, as in *'(string s, int[] a) -> int'*, or a pasted declaration.
	Otherwise they come from a solution beside the page, or from the values.

*--id* _N_, *--title* _TEXT_
	The problem's number on the site, and its title.

## judge list [WORD...]

Lists the problems, or those whose name, id or title contains _WORD_.

## judge show PROBLEM

Shows a problem's statement, signature and limits. With *--lang*, the signature
is in that language.

## judge new PROBLEM [FILE]

Writes the site's starter file, in the language of *--lang* or of _FILE_, and
otherwise in C. It never overwrites.

## judge doctor

Shows the toolchains and sandbox layers that were found, and how to get the
others. With *--lang*, looks only for that toolchain. The exit status is 3 when
none was found.

# COMMON OPTIONS

*-p*, *--problem* _NAME_|_DIR_
	The problem. See *FINDING THE PROBLEM*.

*--lang* _LANGUAGE_
	*c*, *cpp*, *java*, *javascript*, *python*, *swift* or *kotlin*. By default
	the file's extension decides.

*--time-limit* _TIME_
	CPU time for each case, with a unit: *500ms*, *2s*. It replaces the limit of
	the problem and of each group.

*--memory-limit* _SIZE_
	Resident memory for each case: *64M*, *1G*. M is MiB, and the default unit.

*-j*, *--jobs* _N_
	How much to run at once. The default is every core.

*--format* _FORMAT_
	*text* or *json*. *run*, *compare* and *grade* also write *markdown*, *csv*,
	*junit* and *html*, and without this option go by the extension of *-o*
	(*.json*, *.md*, *.csv*, *.xml*, *.html*).

*-o*, *--output* _FILE_
	Write the results to _FILE_. It is checked before the work starts, and
	replaced all at once at the end. One of the command's inputs is refused, and
	so is the name of a source file or an office document. *-* is standard output.

*--locale* *en*|*ko*
	The language of reports. The system need not have that locale.

*--color*[=_WHEN_]
	*auto*, *always* or *never*; alone, *always*. By default only a terminal gets
	colour.

*--no-cache*
	Build and judge everything afresh, and keep nothing.

*--no-sandbox*
	Limit and measure solutions, but do not confine them.

*--db* _FILE_
	The history database.

*-h*, *--help*
	Show the help of *judge* or of the command.

*--version*
	Show the version.

# CHOOSING CASES

A run on anything but all of the problem's cases has no score.

*--cases* _FILE_
	Use the cases of _FILE_ instead of the problem's. Repeatable.

*--input* _ARGUMENTS_
	Use one input instead: the arguments as JSON, separated by commas.

*--expect* _VALUE_
	The answer to *--input*. By default the reference supplies it.

*--only* _NAME_
	Keep only this case, _group_/_case_, _group_/_number_ or group. Repeatable.

*--examples*
	Keep only the group *examples*.

*--fail-fast*
	Skip every case after the first that fails.

# FINDING THE PROBLEM

Give *-p* the problem's folder, or else its name, its title or one of its aliases.
These are looked up in the folders of
*JUDGE_PATH*, in *./cases*, among the bundled problems, then among the imported
ones. Without *-p*, these clues are tried in order, and the one used is named:

. The file's own folder, if it holds a *problem.json*. *grade* ignores this clue.
. An id, or a whole name or title, in the path.
. An address with *lessons/*_id_, in the source or in its folder's README.
. The names and types of the parameters of *solution*, unless the path names
  another problem.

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
verdict of the solution, unless some case has JE, which then does.
A group's score is shared equally among its cases.

Time is CPU time, measured from outside, without the runtime's start-up. Unless
the problem says otherwise, a case may use 10 s, 1024 MiB and 1024 KiB of prints.
A case that sleeps or blocks is stopped when that and its CPU time pass 1.25 times
the limit plus 100 ms. Scratch space holds 64 MiB. A compiler gets 60 s and 2 GiB.

# PROBLEMS AND CASE FILES

A problem's *problem.json* needs only *parameters* and *returns*:

```
{"parameters": [{"name": "numbers", "type": "int[]",
                 "length": [1, 100], "items": {"range": [0, 9]}}],
 "returns": "int"}
```

The types are *int*, *long*, *double*, *bool* and *string*, and *[]* or *[][]* of
each. The constraints are *range*, *length*, *alphabet*, *unique* and *items*.
Further keys are *title*, *aliases*, *sizes*, *limits*, *groups*, *tolerance*,
*compare*, *reference*, *validator*, *generator*, *checker* and *solutions*.
If *groups* is left out, cases are read from *examples.json* and every
*\*.cases.json*:

```
{"cases": [{"name": "two", "input": {"numbers": [1, 2]},
            "expected": 3, "hint": "Add both numbers."}]}
```

A failing case displays its *hint*. A case needs neither that nor a *name*, and
without *expected* the reference supplies it. *input* can also list the arguments
by position, as an array. Integers compare exactly, and
doubles within 1e-6, absolute or relative.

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
	did not come out as expected. For a rejected solution to count, *grade* needs
	*--strict*; *compare --baseline* counts new failures alone.

*2*
	The command line, or a file that was read, is invalid.

*3*
	*judge* itself went wrong, lacks a toolchain, or could not write the results.

Trouble with one file does not stop the others; the largest status among
them is returned.

# ENVIRONMENT

*JUDGE_PATH*
	Folders of problems, separated by colons.

*JUDGE_CC*, *JUDGE_CXX*, *JUDGE_JAVAC*, *JUDGE_NODE*, *JUDGE_PYTHON*, *JUDGE_SWIFTC*, *JUDGE_KOTLINC*
	The compiler or interpreter to use instead of the one on *PATH*.

*JUDGE_CACHE_MB*
	The size at which the cache starts to drop old entries; 2048 by default.

*LC_ALL*, *LC_MESSAGES*, *LANG*
	Reports are in Korean when the first of these that is set is a Korean locale.

*NO_COLOR*
	When not empty, there is no colour without *--color*.

*TMPDIR*
	Where temporary folders go.

# FILES

_$XDG_CACHE_HOME/judge_ (_~/.cache/judge_)
	Builds, and finished results of *grade*. It can be deleted between runs.

_$XDG_DATA_HOME/judge/history.db_ (_~/.local/share/judge/history.db_)
	The attempts, in SQLite.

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
judge grade study --layout '**/{person}/*' -o gradebook.html
```

# SEE ALSO

*gdb*(1), *landlock*(7), *seccomp*(2), and the pages installed in
_share/doc/judge_, which give the formats of problems and reports in full.
