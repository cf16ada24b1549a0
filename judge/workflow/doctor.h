/* Finds out what this machine offers the judge: toolchains, sandbox layers and folders. */
#pragma once

#include "lang/language.h"

typedef struct DoctorRequest {
    const Language *language; /* NULL for every language */
    int jobs;
} DoctorRequest;

typedef struct ToolchainStatus {
    const Language *language;
    const Toolchain *toolchain; /* NULL when it is missing; `error` then says how to get it */
    char *version;              /* may be NULL */
    Error error;
} ToolchainStatus;

typedef struct DoctorResult {
    ToolchainStatus *toolchains;
    size_t toolchain_count;
    SandboxLayers sandbox;
    char *problems_folder;            /* of the bundled problems */
    char *cache_folder, *data_folder; /* NULL without a home folder */
} DoctorResult;

#define AUTO_DOCTOR_RESULT AUTO(doctor_result_free) DoctorResult

DoctorResult doctor_run(const DoctorRequest *request);
bool doctor_found_toolchain(const DoctorResult *result);
void doctor_result_free(DoctorResult *result);
