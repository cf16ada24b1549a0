#pragma once

#include "lang/language.h"

/* Language.explain_death. It takes the runtime's report off the end of the solution's prints. */
Fault go_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place);
