# How everything is compiled. The Makefile calls this once the dependencies are installed.

# A sanitizer's reports need only the lines, which are quicker to write.
CFLAGS ?= -O2 $(if $(SANITIZE),-g1,-g)
PACKAGES := jansson libmd libsodium libutf8proc sqlite3 libxml-2.0
WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes \
	-Wpointer-arith -Wundef -Wvla -Wwrite-strings -Wimplicit-fallthrough $(if $(WERROR),-Werror)
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -Ijudge $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
SANITIZER_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all \
	-fno-omit-frame-pointer)
JUDGE_FLAGS := $(BASE_FLAGS) $(SANITIZER_FLAGS) -pthread -fstack-protector-strong -ffunction-sections -fdata-sections \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES) libmicrohttpd))
LIBRARIES := -Wl,--as-needed -Wl,--gc-sections $(shell pkg-config --libs $(PACKAGES)) -lm

# Folders called runtime, host or tools hold code that is not part of the judge's own process.
sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/runtime/*' -not -path '*/host/*' \
	-not -path '*/tools/*' -not -path '*/fixtures/*' $(2)))
objects = $(patsubst judge/%.c,$(BUILD)/obj/%.o,$(1))
CORE := $(call objects,$(call sources,judge,-not -path 'judge/tests/*' -not -path 'judge/cli/*')) \
	$(BUILD)/obj/filters.o
CLI := $(call objects,$(call sources,judge/cli))
MAKE_MANUAL := $(call objects,judge/cli/tools/make_manual.c)
TESTS := $(call objects,$(call sources,judge/tests))
RUNTIME := $(sort $(shell find judge -type f -path '*/runtime/*' -not -path 'judge/tests/*' \
	-not -path '*/__pycache__/*'))
RESOURCES := $(patsubst judge/%,$(BUILD)/lib/%,$(RUNTIME))

# Hosts run inside the sandbox. They take no sanitizer, which would count as the solution's memory.
host_objects = $(patsubst judge/%.c,$(BUILD)/host-obj/%.o,$(1))
SERVE := $(call host_objects,judge/sandbox/host/serve.c judge/sandbox/protocol.c) \
	$(BUILD)/host-obj/filters.o
EXEC_HOST := $(call host_objects,judge/sandbox/host/exec.c)
NATIVE_HOST := $(call host_objects,$(sort $(wildcard judge/lang/native/host/*.c)))
# The native host, with a malloc that records sizes in place of the sanitizer's records.
C_HOST := $(filter-out %/heap_sanitized.o,$(NATIVE_HOST)) $(call host_objects,judge/lang/c/host/heap.c)
STACK_BOUNDS := $(call host_objects,judge/lang/host/stack_bounds.c)
PYTHON_STACK := $(call host_objects,judge/lang/python/host/stack.c) $(STACK_BOUNDS)
HOSTS := $(addprefix $(BUILD)/lib/,sandbox/exec-host sandbox/libhost.so lang/native/host \
	lang/c/host lang/host/libjudgebounds.so lang/python/host/libjudgestack.so)
# A host forks for every case, and each mapping and each page that the child touches makes that
# slower. So a host's segments are joined, and its symbols are bound at start-up. The gold linker
# always joins them, and refuses the option.
JOIN_SEGMENTS = $(shell $(CC) $(LDFLAGS) -Wl,--help 2>&1 | grep -q noseparate-code && echo -Wl,-z,noseparate-code)
LINK_HOST = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -Wl,-z,now $(JOIN_SEGMENTS) $^ -o $@

.PHONY: judge tests resources manual bench fuzzer
.DELETE_ON_ERROR:

judge: $(BUILD)/judge resources
	@:
tests: $(BUILD)/judge-tests $(BUILD)/make-manual resources
	@:
manual: $(BUILD)/judge.1
	@:
resources: $(RESOURCES) $(HOSTS) $(BUILD)/lib/stamp

$(BUILD)/obj/%.o: judge/%.c
	@mkdir -p $(@D)
	@echo "  cc $<" >&2
	@$(CC) $(JUDGE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/host-obj/%.o: judge/%.c
	@mkdir -p $(@D)
	@echo "  cc $<" >&2
	@$(CC) $(BASE_FLAGS) -fPIC -MMD -MP -c $< -o $@

$(BUILD)/make-filters: judge/sandbox/tools/make_filters.c judge/sandbox/filters.h
	@mkdir -p $(@D)
	@$(CC) $(BASE_FLAGS) $(LDFLAGS) $< $(shell pkg-config --cflags --libs libseccomp) -o $@

$(BUILD)/filters.c: $(BUILD)/make-filters
	@$< >$@

$(BUILD)/obj/filters.o $(BUILD)/host-obj/filters.o: $(BUILD)/filters.c
	@mkdir -p $(@D)
	@$(CC) $(BASE_FLAGS) -fPIC -c $< -o $@

$(BUILD)/lib/sandbox/exec-host: $(EXEC_HOST) $(SERVE)
	@$(LINK_HOST)

$(BUILD)/lib/sandbox/libhost.so: $(SERVE)
	@$(LINK_HOST) -shared

$(BUILD)/lib/lang/native/host: $(NATIVE_HOST) $(SERVE)
	@$(LINK_HOST) -Wl,--export-dynamic-symbol=__ubsan_default_options

$(BUILD)/lib/lang/c/host: $(C_HOST) $(SERVE)
	@$(LINK_HOST)

$(BUILD)/lib/lang/host/libjudgebounds.so: $(STACK_BOUNDS)
	@$(LINK_HOST) -shared

$(BUILD)/lib/lang/python/host/libjudgestack.so: $(PYTHON_STACK)
	@$(LINK_HOST) -shared

$(BUILD)/judge: $(CLI) $(CORE)
	@$(CC) $(JUDGE_FLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/judge-tests: $(TESTS) $(CORE)
	@$(CC) $(JUDGE_FLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(shell pkg-config --libs check libseccomp) -o $@

bench: $(BUILD)/bench-probe
	@:
$(BUILD)/bench-probe: scripts/bench/probe.c
	@$(CC) $(BASE_FLAGS) $(LDFLAGS) -Wl,-z,now $< -o $@

FUZZ_TARGETS := $(filter-out %/replay.o,$(filter $(BUILD)/obj/tests/fuzz/%,$(TESTS)))
fuzzer: $(BUILD)/fuzzer resources
	@:
$(BUILD)/fuzzer: $(wildcard judge/tests/fuzz/tools/*.c) $(FUZZ_TARGETS) $(CORE)
	@$(CC) $(JUDGE_FLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/make-manual: $(MAKE_MANUAL) $(filter-out %/main.o,$(CLI)) $(CORE)
	@$(CC) $(JUDGE_FLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/judge.1.scd: docs/judge.1.scd $(BUILD)/make-manual
	@$(BUILD)/make-manual $< >$@

$(BUILD)/judge.1: $(BUILD)/judge.1.scd
	@scdoc <$< >$@

# These two libraries are loaded on first use, by the names that they have here.
soname = $(shell objdump -p "$$(pkg-config --variable=libdir $(1))/$(2).so" | sed -n 's/ *SONAME *//p')
$(BUILD)/obj/import/libxml.o: JUDGE_FLAGS += -DJUDGE_LIBXML_SONAME='"$(call soname,libxml-2.0,libxml2)"'
$(BUILD)/obj/serve/mhd.o: JUDGE_FLAGS += -DJUDGE_MHD_SONAME='"$(call soname,libmicrohttpd,libmicrohttpd)"'

$(RESOURCES): $(BUILD)/lib/%: judge/%
	@mkdir -p $(@D)
	@cp $< $@

# Part of every cache key, so that no build outlives the glue or driver that it was made with.
$(BUILD)/lib/stamp: $(sort $(shell find judge/lang judge/sandbox judge/engine -type f \
		-not -path '*/__pycache__/*'))
	@mkdir -p $(@D)
	@cat $^ | sha256sum | cut -c1-32 >$@

-include $(patsubst %.o,%.d,$(CORE) $(CLI) $(MAKE_MANUAL) $(TESTS) $(SERVE) $(EXEC_HOST) \
	$(NATIVE_HOST) $(C_HOST) $(PYTHON_STACK))
