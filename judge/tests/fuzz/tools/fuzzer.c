/* libFuzzer's way into the target named by $FUZZ_TARGET. */
#include "tests/fuzz/targets.h"

#include "base/alloc.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    alloc_init();
    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(fuzz_targets[i].name, name) == 0) {
            fuzz_targets[i].run((const char *)data, size);
            return 0;
        }
    }
    abort();
}
