/* Shared by the parts of the harness. */
#pragma once

/* What sanitizers are told to exit with, so that a report is never taken for a verdict. */
#define SANITIZER_STATUS 99
#define SANITIZER_OPTIONS "exitcode=99"
