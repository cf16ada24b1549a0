#include "git/lineage.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

typedef struct Lineage {
    const LoggedCommit *first; /* NULL for a file without a past */
    int64_t changed;
    bool is_cut; /* it reaches a shallow clone's boundary */
} Lineage;

/* One occasion on which a version was made. A revert or a cherry-pick makes the same one again. */
typedef struct VersionOrigin {
    size_t commit;
    Lineage lineage;
    size_t previous; /* the number of the same version's previous origin, or 0 */
} VersionOrigin;

struct Lineages {
    const CommitLog *log;
    VersionOrigin *origins; /* numbered from 1 */
    size_t count;
    json_t *latest; /* from a version's key to the number of its latest origin */
    Buffer key;
};

static const char *key_of(Lineages *lineages, FileVersion version) {
    lineages->key.size = 0;
    buffer_puts(&lineages->key, version.blob);
    buffer_puts(&lineages->key, version.path);
    return lineages->key.data;
}

static size_t latest_origin(Lineages *lineages, FileVersion version) {
    return (size_t)json_integer_value(json_object_get(lineages->latest, key_of(lineages, version)));
}

static const VersionOrigin *origin_at(const Lineages *lineages, size_t number) {
    return number ? &lineages->origins[number - 1] : NULL;
}

/* A file with two pasts, as after a merge, has the earlier start and the later change. */
static Lineage join(Lineage a, Lineage b) {
    if (!a.first || !b.first)
        return a.first ? a : b;
    return (Lineage){.first = b.first->date < a.first->date ? b.first : a.first,
                     .changed = b.changed > a.changed ? b.changed : a.changed,
                     .is_cut = a.is_cut || b.is_cut};
}

/* Of two marks for a commit, the later in this list holds. */
typedef enum AncestorMark { MARK_UNRELATED, MARK_ANCESTOR, MARK_SUPERSEDED } AncestorMark;

static void mark_parents(const LoggedCommit *commit, AncestorMark mark, unsigned char *marks) {
    for (size_t i = 0; i < commit->parent_count; i++)
        if (marks[commit->parents[i]] < mark)
            marks[commit->parents[i]] = (unsigned char)mark;
}

/* Joins the origins that lie in `commit` or its ancestors, except those behind another of them. */
static Lineage join_nearest(const Lineages *lineages, const VersionOrigin *origin, size_t commit) {
    AUTO_FREE unsigned char *marks = xcalloc(lineages->log->count, 1);
    Lineage joined = {0};
    marks[commit] = MARK_ANCESTOR;
    for (size_t at = commit; origin; origin = origin_at(lineages, origin->previous)) {
        for (; at > origin->commit; at--)
            mark_parents(&lineages->log->commits[at], marks[at], marks);
        if (marks[origin->commit] == MARK_ANCESTOR) {
            joined = join(joined, origin->lineage);
            marks[origin->commit] = MARK_SUPERSEDED;
        }
    }
    return joined;
}

/* For a version that `commit` has. */
static Lineage lineage_in(Lineages *lineages, size_t commit, FileVersion version) {
    const VersionOrigin *origin = origin_at(lineages, latest_origin(lineages, version));
    if (origin && !origin->previous)
        return origin->lineage;
    return join_nearest(lineages, origin, commit);
}

static Lineage lineage_after(Lineages *lineages, const LoggedCommit *commit,
                             const FileChange *change) {
    Lineage lineage = {0};
    bool keeps_content = false;
    for (size_t i = 0; i < change->before_count && i < commit->parent_count; i++) {
        if (!change->before[i].blob)
            continue;
        lineage = join(lineage, lineage_in(lineages, commit->parents[i], change->before[i]));
        keeps_content |= strcmp(change->before[i].blob, change->after.blob) == 0;
    }
    if (!lineage.first)
        return (Lineage){commit, commit->date, commit->is_boundary};
    if (!keeps_content && commit->date > lineage.changed)
        lineage.changed = commit->date;
    return lineage;
}

static void add_origin(Lineages *lineages, size_t commit, const FileChange *change) {
    VersionOrigin origin = {commit,
                            lineage_after(lineages, &lineages->log->commits[commit], change),
                            latest_origin(lineages, change->after)};
    *ARRAY_PUSH(lineages->origins, lineages->count) = origin;
    json_object_set_new_nocheck(lineages->latest, key_of(lineages, change->after),
                                json_integer((json_int_t)lineages->count));
}

Lineages *git_lineages_trace(const CommitLog *log) {
    Lineages *lineages = xmalloc(sizeof *lineages);
    *lineages = (Lineages){.log = log, .latest = json_object()};
    for (size_t i = 0; i < log->count; i++)
        for (size_t j = 0; j < log->commits[i].change_count; j++)
            if (log->commits[i].changes[j].after.blob)
                add_origin(lineages, i, &log->commits[i].changes[j]);
    return lineages;
}

FileHistory git_lineages_find(Lineages *lineages, FileVersion version) {
    size_t count = lineages->log->count;
    Lineage lineage = count ? lineage_in(lineages, count - 1, version) : (Lineage){0};
    if (!lineage.first || lineage.is_cut)
        return (FileHistory){.dating = DATING_SHALLOW};
    return (FileHistory){.dating = DATING_KNOWN,
                         .added = lineage.first->date,
                         .changed = lineage.changed,
                         .author = lineage.first->author,
                         .email = lineage.first->email};
}

void git_lineages_free(Lineages *lineages) {
    if (!lineages)
        return;
    json_decref(lineages->latest);
    buffer_free(&lineages->key);
    free(lineages->origins);
    free(lineages);
}
