/* The parsers that `make fuzz` feeds. Each target aborts when a check on its parser's result fails.
 * Its seeds, and every input that once failed, are in fixtures/<name>/ and run as tests. */
#pragma once

#include <stddef.h>

/* Returns whether the parser accepted the input. May write in the working folder. */
typedef int FuzzFunction(const char *bytes, size_t size);

typedef struct FuzzTarget {
    const char *name;
    FuzzFunction *run;
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 53 };
extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];

/* api.c */
FuzzFunction fuzz_api, fuzz_worker_output;
/* constraints.c */
FuzzFunction fuzz_pattern, fuzz_expression, fuzz_constraints, fuzz_recipe, fuzz_examples,
    fuzz_statement;
/* git.c */
FuzzFunction fuzz_git_log, fuzz_git_renames, fuzz_git_id, fuzz_git_tree, fuzz_git_settings,
    fuzz_git_folders;
/* grading.c */
FuzzFunction fuzz_config, fuzz_date, fuzz_layout, fuzz_path_words, fuzz_group_paths,
    fuzz_readme_table;
/* http.c */
FuzzFunction fuzz_http;
/* problems.c */
FuzzFunction fuzz_manifest, fuzz_cases, fuzz_case_edits, fuzz_kept, fuzz_view, fuzz_import_record,
    fuzz_kept_note;
/* programs.c */
FuzzFunction fuzz_reply, fuzz_coded_text, fuzz_compiler, fuzz_crash;
/* results.c */
FuzzFunction fuzz_result, fuzz_shards, fuzz_baseline;
/* rewrites.c */
FuzzFunction fuzz_go_source, fuzz_go_library, fuzz_go_errors, fuzz_csharp_source,
    fuzz_csharp_errors;
/* sources.c */
FuzzFunction fuzz_source, fuzz_starter, fuzz_mutants, fuzz_clues;
/* stores.c */
FuzzFunction fuzz_packed, fuzz_stored, fuzz_folder_index, fuzz_large_index;
/* texts.c */
FuzzFunction fuzz_text, fuzz_page, fuzz_typed, fuzz_options, fuzz_signature;
