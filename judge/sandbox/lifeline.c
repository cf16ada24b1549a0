#include "sandbox/lifeline.h"

#include "base/file.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static bool arm(int end) {
    return fcntl(end, F_SETSIG, SIGKILL) == 0 && fcntl(end, F_SETFL, O_ASYNC) == 0;
}

bool lifeline_open(Lifeline *lifeline) {
    return pipe2(lifeline->ends, O_CLOEXEC) == 0 && arm(lifeline->ends[0]) &&
           arm(lifeline->ends[1]);
}

void lifeline_close(Lifeline *lifeline) {
    close_indirect(&lifeline->ends[0]);
    close_indirect(&lifeline->ends[1]);
}
