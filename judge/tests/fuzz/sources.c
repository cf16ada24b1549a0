/* Targets for a solution's text and its path. They try every language in the registry. */
#include "base/text.h"
#include "identify/detect.h"
#include "identify/hint.h"
#include "identify/readme.h"
#include "identify/submitted.h"
#include "lang/language.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "workflow/grade/problem_label.h"
#include "workflow/verify/source_change.h"

#include <limits.h>
#include <sys/param.h>

static bool reads_signature(const Language *language, const char *text) {
    Signature signature = {0};
    if (language->read_signature(text, &signature) == DECLARED_NOTHING)
        return false;
    for (size_t i = 0; i < signature.count; i++) {
        Type type = signature.parameters[i].type, parsed;
        require(type_parse(type_name(type), &parsed) && type_equal(type, parsed));
    }
    AUTO_BUFFER starter = {0};
    language->write_starter(&starter, &signature);
    return true;
}

int fuzz_source(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    text_decode(bytes, size, &decoded);
    const char *text = buffer_text(&decoded);
    bool declared = false;
    for (size_t i = 0; i < language_count(); i++)
        declared |= reads_signature(language_at(i), text);
    problem_detect(&(Catalog){0}, &(Clues){.path = text, .source = text, .readme = text});
    return declared;
}

/* The input edits each language's own starter file, so a new language needs no seed. Its first
 * byte says where, its second how many bytes to remove, and the rest is put in their place. */
int fuzz_starter(const char *bytes, size_t size) {
    if (size < 2)
        return false;
    Signature signature = {.returns = {SCALAR_LONG, 1}};
    signature_add(&signature, "n", (Type){SCALAR_INT, 0});
    signature_add(&signature, "words", (Type){SCALAR_STRING, 1});
    signature_add(&signature, "grid", (Type){SCALAR_DOUBLE, 2});
    bool all_declare = true;
    for (size_t i = 0; i < language_count(); i++) {
        AUTO_BUFFER starter = {0};
        language_at(i)->write_starter(&starter, &signature);
        size_t start = starter.size * (unsigned char)bytes[0] / UCHAR_MAX;
        size_t end = MIN(start + (unsigned char)bytes[1], starter.size);
        AUTO_BUFFER edited = {0};
        AUTO_BUFFER decoded = {0};
        buffer_add(&edited, starter.data, start);
        buffer_add(&edited, bytes + 2, size - 2);
        buffer_puts(&edited, starter.data + end);
        text_decode(edited.data, edited.size, &decoded);
        all_declare &= reads_signature(language_at(i), buffer_text(&decoded));
    }
    return all_declare;
}

/* Each mutant differs from the source, and names the line that it changes. */
int fuzz_mutants(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    text_decode(bytes, size, &decoded);
    const char *text = buffer_text(&decoded);
    AUTO(source_changes_free) SourceChanges changes = source_changes_find(text);
    size_t length = strlen(text), counted = 0;
    int line = 1;
    for (const SourceChange *change = changes.items; change < changes.items + changes.count;
         change++) {
        require(change->offset >= counted && change->offset + change->size <= length);
        for (; counted < change->offset; counted++)
            line += text[counted] == '\n';
        AUTO_BUFFER mutant = {0};
        source_change_apply(&mutant, text, change);
        require(change->line == line && strcmp(buffer_text(&mutant), text) != 0);
    }
    return changes.count > 0;
}

static void read_labels(const char *path) {
    AUTO_PROBLEM_LABEL of_file = problem_label_of_path(path);
    AUTO_PROBLEM_LABEL assigned = problem_label_of_word(path);
    const char *names[] = {problem_label_name(&of_file), problem_label_name(&assigned)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        require(!names[i] || text_is_utf8(names[i], strlen(names[i])));
    problem_label_is_several(path);
    problem_label_fits(&assigned, &of_file);
}

/* `judge grade` also weighs the parameters, a title in a comment and a README's list. */
static void detect_as_submitted(Clues clues) {
    const Catalog *catalog = fuzz_catalog();
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, "a.py", language_named("python"), clues.source,
                      strlen(clues.source));
    Signature signature = {0};
    if (source.language->read_signature(clues.source, &signature) != DECLARED_NOTHING)
        clues.declared = &signature;
    Detection detection = submitted_detect(
        catalog, &(GroupClues){.person = "", .problem = "", .root = "group"}, clues, clues.readme);
    require(!detection.entry || detection.outcome == DETECTED_PROBLEM);
    const CatalogEntry *hinted = hint_from_comment(catalog, &source);
    if (!hinted && clues.readme && !readme_is_statement(clues.readme))
        hinted = hint_from_list(catalog, clues.readme, 1);
    require(!hinted || !hint_is_confirmed(&source, hinted) || clues.declared);
}

/* The lines are a path, a source and a README. Loading only the problems that the folders' indexes
 * pick leads to the same problem as loading them all. */
int fuzz_clues(const char *bytes, size_t size) {
    static SearchPath search;
    if (search.count == 0)
        search = search_path_open();
    AUTO_FREE char *text = fuzz_composed_text(bytes, size);
    char *rest = text;
    Clues clues = {.path = fuzz_next_line(&rest)};
    clues.source = fuzz_next_line(&rest);
    clues.readme = rest;
    read_labels(clues.path);
    detect_as_submitted(clues);

    AUTO_PROBLEM_QUERY query = {0};
    AUTO_CATALOG part = {0};
    detect_add_name_clues(&clues, &query);
    catalog_load_matching(&part, &search, &query);
    Detection slow = problem_detect(fuzz_catalog(), &clues), quick = problem_detect(&part, &clues);
    require(slow.entry ? quick.entry && strcmp(slow.entry->name, quick.entry->name) == 0
                       : !quick.entry);
    AUTO_FREE char *sentence = detection_describe(&slow);
    require(text_is_utf8(sentence, strlen(sentence)));
    return slow.entry != NULL;
}
