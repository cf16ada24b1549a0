/* Reading what Mono prints when it stops without an exception. A member of language_csharp. */
#pragma once

#include "lang/language.h"

/* Also in runtime/UserFrames.cs. */
#define CSHARP_SOURCE_NAME "solution.cs"

Fault csharp_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place);
