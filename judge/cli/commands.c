/* The commands, in the order of the help. */
#include "base/text.h"
#include "cli/core.h"

#include <string.h>

extern const Command command_run, command_submit, command_history, command_grade, command_compare,
    command_verify, command_stress, command_debug, command_import, command_list, command_show,
    command_new, command_doctor;

static const Command *const COMMANDS[] = {
    &command_run,    &command_submit, &command_history, &command_grade,  &command_compare,
    &command_verify, &command_stress, &command_debug,   &command_import, &command_list,
    &command_show,   &command_new,    &command_doctor,
};

size_t command_count(void) {
    return COUNT_OF(COMMANDS);
}

const Command *command_at(size_t index) {
    return COMMANDS[index];
}

const Command *command_named(const char *name, Error *error) {
    const char *names[COUNT_OF(COMMANDS)];
    size_t count = command_count();
    for (size_t i = 0; i < count; i++) {
        names[i] = command_at(i)->name;
        if (strcmp(names[i], name) == 0)
            return command_at(i);
    }
    const char *near = text_nearest(name, names, count);
    AUTO_BUFFER quoted = {0};
    cli_quote(&quoted, name);
    if (language_of_path(name))
        fail_input(error, "unknown command '%s'; to judge that file: judge run%s", name,
                   buffer_text(&quoted));
    else if (near)
        fail_input(error, "unknown command '%s'; did you mean '%s'?", name, near);
    else
        fail_input(error, "unknown command '%s'; `judge --help` lists the commands", name);
    return NULL;
}
