# `make run` judges a solution, `make test` runs the tests. `make help` lists the rest.

SOLUTION ?= solution/solution.c
# BUILD lies one level below the checkout, where the judge looks for the bundled problems.
BUILD ?= build
PREFIX ?= /usr/local
JOBS := $(shell nproc 2>/dev/null || echo 1)
COMPILE := $(MAKE) --no-print-directory -f scripts/build.mk BUILD=$(BUILD) \
	$(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

# Words that select the tests of code that runs in several threads. A word that selects nothing fails
# the run, so a test that is moved or renamed cannot drop out unseen.
THREADED_TESTS := tests/engine/ tests/recipes/ cache compare stress grade verify debug/ doctor \
	at_the_same_time released/commands harness/
# ThreadSanitizer needs fixed address ranges, which a kernel that randomises widely hands out.
# Some containers forbid turning the randomisation off.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)
# It also takes every clone() for a fork, and the sandbox's shares the judge's memory, so it would
# then lose track of the judge's own threads. glibc's other name for the call is not intercepted.
PLAIN_CLONE := -Dclone=__clone

export SOLUTION

.PHONY: all run serve test verify test-sanitized test-threads test-toolchains lint format problem-table bench fuzz install uninstall deb clean help

all: ## build build/judge
	@scripts/deps.sh build page
	+@$(COMPILE) judge

run: all ## judge SOLUTION=file, by default on word ladder; PROBLEM=name for another
	@$(BUILD)/judge run "$$SOLUTION" --problem "$(or $(PROBLEM),word-ladder)"

serve: all ## practise in the browser; your files go to FOLDER (practice/)
	@$(BUILD)/judge serve "$${FOLDER:-practice}"

test: ## run the tests; ONLY=word runs those whose file or name contains it
	@scripts/deps.sh build test
	+@$(COMPILE) judge tests
	@$(BUILD)/judge-tests $(ONLY)

verify: all ## check every bundled problem and its known solutions; ONLY=name for some
	+@$(MAKE) --no-print-directory -j$(JOBS) --keep-going --output-sync \
		$(addprefix verify-,$(or $(ONLY),$(notdir $(wildcard cases/*))))

# One problem on each core. A single problem cannot keep them busy, as most of its time goes to
# its slowest solution.
verify-%:
	@$(BUILD)/judge verify --jobs 1 cases/$*

test-sanitized: ## the same tests, with the judge under ASan and UBSan
	+@$(MAKE) --no-print-directory test BUILD=build-sanitized SANITIZE=address,undefined

test-threads: ## the tests of the threaded parts, with the judge under ThreadSanitizer
	@scripts/deps.sh build test
	+@$(COMPILE) BUILD=build-threads SANITIZE=thread CPPFLAGS='$(CPPFLAGS) $(PLAIN_CLONE)' judge tests
	@$(FIXED_ADDRESSES) build-threads/judge-tests $(or $(ONLY),$(THREADED_TESTS))

test-toolchains: ## language tests on the oldest and newest toolchains; ONLY=python-3.8 for one
	@scripts/deps.sh build test
	+@$(COMPILE) judge tests
	@scripts/toolchains.sh install $(ONLY)
	@scripts/toolchains.sh test $(ONLY)

lint: ## formatters, linters and type checkers; warnings are errors
	@scripts/deps.sh build test lint
	@scripts/lint.sh

format: ## reformat the C and C++ sources
	@scripts/lint.sh --format

problem-table: ## write the table in docs/bundled-problems.md from cases/
	@python3 scripts/problem_table.py

bench: ## measure the speed targets; ONLY=word for some
	@scripts/deps.sh build test bench
	+@$(COMPILE) judge bench
	@python3 scripts/bench $(BUILD) $(ONLY)

fuzz: ## fuzz each parser for FUZZ_SECONDS (60); ONLY=name for one
	@scripts/deps.sh build fuzz
	+@$(COMPILE) BUILD=build-fuzz CC=$(or $(FUZZ_CC),clang) SANITIZE=fuzzer-no-link,address,undefined fuzzer
	@scripts/fuzz.sh build-fuzz $(or $(FUZZ_SECONDS),60) $(ONLY)

install: ## install below DESTDIR and PREFIX (/usr/local)
	@scripts/deps.sh build deb
	+@$(COMPILE) judge manual
	scripts/install.sh $(BUILD) "$(DESTDIR)$(PREFIX)"

uninstall: ## remove what install put there
	scripts/install.sh --remove "$(DESTDIR)$(PREFIX)"

deb: ## build a Debian package in build/
	@scripts/deps.sh build deb
	+@$(COMPILE) judge manual
	@scripts/deb.sh $(BUILD)

clean: ## remove what was built
	rm -rf build build-*

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16
