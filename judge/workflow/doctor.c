#include "workflow/doctor.h"

#include "base/parallel.h"
#include "base/path.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct ToolchainQueue {
    DoctorResult *result;
    atomic_size_t next;
} ToolchainQueue;

static void locate_toolchains(void *context, int worker) {
    ToolchainQueue *queue = context;
    (void)worker;
    for (size_t i; (i = queue->next++) < queue->result->toolchain_count;) {
        ToolchainStatus *status = &queue->result->toolchains[i];
        status->toolchain = language_toolchain(status->language, &status->error);
        if (status->toolchain)
            status->version = status->language->version(status->toolchain);
    }
}

DoctorResult doctor_run(const DoctorRequest *request) {
    DoctorResult result = {
        .sandbox = sandbox_available(),
        .problems_folder = path_bundled_problems(),
        .cache_folder = path_cache_home(),
        .data_folder = path_data_home(),
    };
    for (size_t i = 0; i < language_count(); i++)
        if (!request->language || request->language == language_at(i))
            ARRAY_PUSH(result.toolchains, result.toolchain_count)->language = language_at(i);
    /* Asking a JVM-based compiler for its version takes seconds, so all are asked at once. */
    parallel_run(request->jobs, locate_toolchains, &(ToolchainQueue){.result = &result});
    return result;
}

bool doctor_found_toolchain(const DoctorResult *result) {
    for (size_t i = 0; i < result->toolchain_count; i++)
        if (result->toolchains[i].toolchain)
            return true;
    return false;
}

void doctor_result_free(DoctorResult *result) {
    for (size_t i = 0; i < result->toolchain_count; i++)
        free(result->toolchains[i].version);
    free(result->toolchains);
    free(result->problems_folder);
    free(result->cache_folder);
    free(result->data_folder);
}
