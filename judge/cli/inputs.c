/* Keeps -o away from the files that a command reads. */
#include "base/path.h"
#include "cli/core.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool same_file(const char *path, const char *target) {
    struct stat a, b;
    return path && stat(path, &a) == 0 && stat(target, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool lies_below(const char *target, const char *folder) {
    AUTO_FREE char *resolved = folder ? realpath(folder, NULL) : NULL;
    return resolved && path_is_within(target, resolved);
}

static bool is_named(const Arguments *arguments, const char *target) {
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *operand = arguments->operands.items[i];
        if (same_file(operand, target) || (language_of_path(target) && lies_below(target, operand)))
            return true;
    }
    for (size_t i = 0; i < arguments->flag_values.count; i++)
        if (same_file(arguments->flag_values.items[i], target))
            return true;
    return same_file(arguments->database, target);
}

bool output_spares_inputs(const Arguments *arguments, const char *target, Error *error) {
    AUTO_FREE char *data = path_data_home();
    if (is_named(arguments, target) || lies_below(target, data))
        return fail_input(error, "-o: %s is one of the judge's inputs; choose another file",
                          arguments->output_path);
    return true;
}
