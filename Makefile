# make            builds build/runkey, and installs nothing
# make deps       installs what the build, the tests and the checks need
# make quiz       starts a quiz on the shipped bank
# make install    installs under DESTDIR and PREFIX, and `make uninstall` takes that away
# make deb        builds a Debian package in build/
# make test       runs the tests; with SANITIZE=1, under ASan and UBSan
# make fuzz       runs libFuzzer on each of FUZZ_TARGETS, for FUZZ_SECONDS of CPU time
# make readers    holds the shipped bank's exports to other programs; needs npm and Chromium
# make postgres   holds the SQL questions to a PostgreSQL that it starts
# make lint       checks format, clang-tidy, shellcheck, flake8, mypy and the include order
# make matrix     verifies the shipped bank on gcc, clang, the Go on PATH and a current Go, and
#                 does `make new-compilers`: the soundness tests and some of the bank on a current gcc and clang
# make bench      times runkey against its peers; SUITES, SEED and SCALE choose the work (docs/performance.md)

VERSION := 0.1.0
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
CFLAGS ?= -O2 -g
FUZZ_SECONDS ?= 300

ifdef SANITIZE
BUILD := build/sanitize
CFLAGS := -O0 -g
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
else ifneq ($(filter fuzz,$(MAKECMDGOALS)),)
BUILD := build/fuzz
CC := clang
CFLAGS := -O1 -gline-tables-only
SANITIZERS := -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
else
BUILD := build
endif

# A new compiler's new warning should not stop someone who only wants the program.
WERROR := $(if $(filter quiz install deb,$(MAKECMDGOALS)),,-Werror)

LIBRARIES := glib-2.0 sqlite3 yaml-0.1 libpcre2-8 jansson md4c ncursesw libxml-2.0 libzip libseccomp \
	libelf libdw zlib libmicrohttpd libqrencode
WARNINGS := -Wall -Wextra $(WERROR) -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
DEFINES := -D_GNU_SOURCE -DPCRE2_CODE_UNIT_WIDTH=8 -DRUNKEY_VERSION='"$(VERSION)"' \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74

# clang 14 takes a variable that is there for its clean-up, such as a lock's, to be unused.
WARNINGS += $(if $(findstring clang,$(CC)),-Wno-unused-variable)

# Debian 13's pkg-config file for xlsxwriter brings in another library's zip.h, so it is not used.
# These are expanded on first use, so that `make deps` can install the libraries first.
INCLUDES = $(eval INCLUDES := -I. \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARIES))))$(INCLUDES)
LIBS = -Wl,--as-needed $(shell pkg-config --libs $(LIBRARIES)) -lcsv -lxlsxwriter -lm
LANGUAGE = -std=c11 $(DEFINES) $(INCLUDES) $(WARNINGS)
LINK = $(CC) $(CFLAGS) $(SANITIZERS) $(LDFLAGS)

files = $(sort $(shell find $(1) -type f $(2) 2>/dev/null))
objects = $(patsubst %,$(BUILD)/obj/%.o,$(1))

# The warden, the frames interpreter and the SQL runner are programs of their own, carried inside runkey.
WARDEN := $(call files,runner/sandbox/warden,-name '*.c')
FRAMES := $(call files,runner/frames,-name '*.c')
SQL := $(call files,runner/sql,-name '*.c')
SHIMS := $(call files,runner/shim)
CLI := $(call files,engine/cli,-name '*.c')
CORE := $(filter-out $(WARDEN) $(FRAMES) $(SQL) $(SHIMS) $(CLI),$(call files,runner engine,-name '*.c'))
ASSETS := $(SHIMS) $(call files,engine,! -name '*.[ch]')
CARRIED := $(if $(WARDEN),warden) $(if $(FRAMES),frames) $(if $(SQL),sql)
COMMANDS := $(basename $(notdir $(filter engine/cli/commands/%,$(CLI))))
UNITS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*.c))
FUZZ_TARGETS := $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))

.PHONY: all deps libraries quiz install uninstall deb test fuzz readers postgres matrix new-compilers bench lint format clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += -j$(JOBS) --no-builtin-rules --no-print-directory

all: $(BUILD)/runkey $(BUILD)/questions

# ---- Dependencies ------------------------------------------------------------------------------

# What is asked for beside `deps` waits for it, and `make deps quiz` leaves out the test tools.
deps:
	@.ci/deps install $(or $(filter all quiz install deb test fuzz lint matrix new-compilers bench postgres,$(MAKECMDGOALS)),quiz test lint)

libraries: $(filter deps,$(MAKECMDGOALS))
	@.ci/deps check $(LIBRARIES)

# ---- The program -------------------------------------------------------------------------------

$(BUILD)/obj/%.c.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(SANITIZERS) -MMD -MP -c $< -o $@

# An asset's symbol is its path: engine/store/index.sql is engine_store_index_sql.
embed = @mkdir -p $(@D) && $(CC) -DPATH='"$<"' \
	-DNAME=$(subst -,_,$(subst .,_,$(subst /,_,$(1)))) -c runner/embed.S -o $@

$(BUILD)/obj/%.asset.o: % runner/embed.S | libraries
	$(call embed,$*)

$(BUILD)/obj/%.carried.o: $(BUILD)/carried/% runner/embed.S
	$(call embed,carried_$*)

# These are built without sanitizers, whose own memory would count against a run's limits.
$(BUILD)/carried/warden: $(WARDEN) runner/runner.h runner/sandbox/protocol.c runner/sandbox/folder.c \
	runner/serial.c runner/serial.h runner/trace/recording.c runner/trace/recording.h \
	$(call files,runner/sandbox,-name '*.h') runner/shim/c/blocks.h
$(BUILD)/carried/frames: $(call files,runner/frames) runner/trace/recording.c runner/trace/recording.h
$(BUILD)/carried/sql: $(call files,runner/sql)
$(CARRIED:%=$(BUILD)/carried/%): runner/json.h | libraries
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -s $(filter %.c,$^) $(LIBS) -o $@

$(BUILD)/frames: $(call objects,$(FRAMES) runner/trace/recording.c)
	@$(LINK) $^ $(LIBS) -o $@

# Replaces the target with standard input only if they differ, so that its date stays.
update = cat >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

$(BUILD)/commands.c: FORCE
	@mkdir -p $(@D)
	@{ echo '#include "engine/cli/cli.h"'; \
	   for name in $(COMMANDS); do echo "extern const Command command_$$name;"; done; \
	   echo 'const Command *const commands[] = {$(COMMANDS:%=&command_%,) NULL};'; } | { $(update); }

# A cached result is good only for the code that made it, so caches are keyed by these digests.
digest = $$(cat $(call files,$(1)) | sha256sum | cut -c1-16)

$(BUILD)/digests.c: FORCE
	@mkdir -p $(@D)
	@{ echo "const char runner_source_digest[] = \"$(call digest,runner)\";"; \
	   echo "const char engine_source_digest[] = \"$(call digest,engine)\";"; } | { $(update); }

# runkey loads these on first use (engine/base/lazy). An empty library that needs them tells their
# names to runkey, and to the Debian package.
LAZY := xml2 zip xlsxwriter microhttpd

$(BUILD)/sonames.c: FORCE | libraries
	@mkdir -p $(BUILD)/carried
	@$(CC) $(LDFLAGS) -shared -Wl,--no-as-needed $(LAZY:%=-l%) -o $(BUILD)/carried/lazy
	@objdump -p $(BUILD)/carried/lazy | \
		sed -nE 's/ *NEEDED +(lib(\w+)\.so.*)/const char soname_\2[] = "\1";/p' | { $(update); }

$(BUILD)/librunkey.a: $(call objects,$(CORE) $(BUILD)/digests.c $(BUILD)/sonames.c $(ASSETS:=.asset) \
	$(CARRIED:=.carried))
	@rm -f $@ && $(AR) qcsT $@ $^

$(BUILD)/runkey: $(call objects,$(CLI) $(BUILD)/commands.c) $(BUILD)/librunkey.a
	@echo "  LD  $@"
	@$(LINK) $^ $(LIBS) -o $@

# runkey finds the shipped bank beside itself.
$(BUILD)/questions:
	@mkdir -p $(@D) && ln -sfnr questions $@

quiz: all
	@$(BUILD)/runkey quiz

# ---- Installing --------------------------------------------------------------------------------

prefix = $(DESTDIR)$(PREFIX:~/%=$(HOME)/%)

install: $(BUILD)/runkey
	@.ci/install put "$(prefix)" $<

uninstall:
	@.ci/install remove "$(prefix)"

deb: $(BUILD)/runkey
	@.ci/deb $< $(VERSION)

# ---- Tests and checks --------------------------------------------------------------------------

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.c.o $(BUILD)/librunkey.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBS) -o $@

# Each fuzz target is linked to libFuzzer for `make fuzz`, and to a seeded mutator for `make test`.
$(BUILD)/fuzzing.a: $(call objects,tests/fuzz/fuzz.c tests/fuzz/importers.c)
	@rm -f $@ && $(AR) qcsT $@ $^

fuzzer = $(call objects,tests/fuzz/targets/%.c tests/fuzz/$(1).c) $(BUILD)/fuzzing.a $(BUILD)/librunkey.a

$(BUILD)/fuzzers/%: $(call fuzzer,guided)
	@mkdir -p $(@D)
	@$(LINK) -fsanitize=fuzzer $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -o $@

$(BUILD)/seeded/%: $(call fuzzer,seeded)
	@mkdir -p $(@D)
	@$(LINK) $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -o $@

$(BUILD)/fuzzers/frames $(BUILD)/seeded/frames: $(call objects,$(filter-out %/main.c,$(FRAMES)))
$(BUILD)/fuzzers/frames $(BUILD)/seeded/frames: private LIBS += -Wl,--wrap=scope_find
$(BUILD)/fuzzers/sql $(BUILD)/seeded/sql: $(call objects,$(filter-out %/main.c,$(SQL)))

test: all $(BUILD)/frames $(UNITS) $(FUZZ_TARGETS:%=$(BUILD)/seeded/%)
	@tests/run $(BUILD) $(JOBS)

fuzz: $(FUZZ_TARGETS:%=$(BUILD)/fuzzers/%)
	@tests/fuzz/run $(FUZZ_SECONDS) $^

readers: all
	@tests/readers/run $(BUILD)

postgres: all
	@python3 -B tests/postgres.py $(BUILD)/runkey

bench: all
	@python3 -B tests/bench/run.py $(BUILD)/runkey $(SUITES)

# Every toolchain must accept the shipped bank. VERIFY holds further flags, such as a shard.
NEW_GO ?= build/go/bin/go
VERIFY ?= --variants 4

# A folder with a current cc, c++, gcc, g++, clang and clang++, or nothing to leave them out. They go
# first on PATH, so that they also cross-check each other.
NEW_COMPILERS ?= build/compilers/bin
NEW_VERIFY ?= --variants 1 --shard 1/4
with_new = PATH="$(abspath $(NEW_COMPILERS)):$$PATH" RUNKEY=$(abspath $(BUILD))/runkey

matrix: all $(NEW_GO) $(if $(NEW_COMPILERS),new-compilers)
	@$(BUILD)/runkey verify --bank questions $(VERIFY) \
		$(addprefix --toolchain ,gcc clang g++ clang++ go $(NEW_GO))

new-compilers: all $(NEW_COMPILERS)/clang
	@$(with_new) bats tests/cli/soundness.bats tests/cli/exam_c.bats
	@$(with_new) $(BUILD)/runkey verify --bank questions --language c,cpp $(NEW_VERIFY) \
		$(addprefix --toolchain ,gcc clang g++ clang++)

# fetch VARIABLE,PACKAGES: installs them from conda-forge, around the target's bin folder.
fetch = @command -v micromamba >/dev/null || \
	{ echo "Set $(1) to a current toolchain, or install micromamba to have one fetched." >&2; exit 1; }; \
	micromamba create --yes --quiet --prefix $(abspath $(@D)/..) --channel conda-forge $(2)

build/go/bin/go:
	$(call fetch,NEW_GO,go-nocgo=1.26)

build/compilers/bin/clang:
	$(call fetch,NEW_COMPILERS,gcc=16 gxx=16 clang=23 clangxx=23 compiler-rt=23)

C_FILES = $(call files,runner engine tests,-name '*.[ch]' ! -path 'tests/fixtures/*')
SCRIPTS = $(shell grep -rlE '^\#!.*(ba|/)(sh|ts)$$' .ci tests) $(call files,engine tests,-name '*.bash')

# These few are older than the check of Python's style.
UNCHECKED_PYTHON := tests/cli/midterm.py tests/differential.py tests/fixtures/fit_schemas.py \
	tests/fixtures/mistakes/compare.py tests/readers/keys.py
PYTHON_FILES = $(filter-out $(UNCHECKED_PYTHON),$(call files,runner engine questions tests,-name '*.py'))
PYTHON_SOURCE = $(filter-out tests/%,$(PYTHON_FILES))

$(BUILD)/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | libraries
	@clang-tidy --quiet $< -- $(LANGUAGE) 2>/dev/null
	@mkdir -p $(@D) && touch $@

lint: $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck -x $(sort $(SCRIPTS))
	@$(if $(PYTHON_FILES),flake8 --max-line-length 100 $(PYTHON_FILES))
	@$(if $(PYTHON_SOURCE),mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $(PYTHON_SOURCE))
	@.ci/include-order
	@.ci/type-names

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf build

-include $(call files,$(BUILD)/obj,-name '*.d')
