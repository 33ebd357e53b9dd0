/* Compiling and linking Go, and reading what the compiler says. */
#include "runner/languages/go/go.h"

#include <string.h>

/* Groups: the entry of `of` or "", the line, the column, and the rest. */
#define PLACED "(?m)^(?:\\S*snippet\\.go|\\S*of-(\\d+)):(\\d+):(?:(\\d+):)? "

/* The code's own faults that the linker finds, or that show in the file that starts it. */
#define UNPLACED                                                                                   \
    "(?m)function main is undeclared.*|not package main|too much data.*|"                          \
    "relocation (address .* is too big|target .* not defined)|^\\S*start\\.go:\\S* \\K.*"

enum { DETAIL_LINES = 10 };

/* The tools are short-lived, so collecting their garbage early would be time lost. */
Ending *go_run_tool(Worker *worker, const Toolchain *toolchain, const char *tool,
                    const GPtrArray *arguments) {
    g_autoptr(GPtrArray) command = words_new();
    g_ptr_array_add(command, g_build_filename(toolchain_fact(toolchain, "tools"), tool, NULL));
    words_add(command, "-importcfg", "importcfg", NULL);
    words_add_all(command, AS_WORDS(arguments));
    return worker_build(worker, (Step){toolchain, AS_WORDS(command),
                                       .environment = WORDS("GOGC=off", "GOMEMLIMIT=768MiB")});
}

Ending *go_compile(Worker *worker, const Toolchain *toolchain, Unit unit, const char *package,
                   const char *object) {
    worker_write(worker, "snippet.go", unit.source);
    if (unit.first)
        worker_write(worker, "first.go", unit.first);
    if (unit.last)
        worker_write(worker, "start.go", unit.last);
    g_autoptr(GPtrArray) arguments = words_new();
    words_add(arguments, "-p", package, "-o", object, "-pack", "-complete", "-nolocalimports",
              unit.debug ? "-dwarf" : "-dwarf=false", "-trimpath", worker->build_folder,
              unit.race ? "-race" : NULL, NULL);
    words_add_all(arguments, unit.flags);
    words_add(arguments, unit.first ? "first.go" : NULL, NULL);
    words_add(arguments, "snippet.go", unit.last ? "start.go" : NULL, NULL);
    return go_run_tool(worker, toolchain, "compile", arguments);
}

Ending *go_link(Worker *worker, const Toolchain *toolchain, Unit unit, const char *object,
                const char *program) {
    g_autoptr(GPtrArray) arguments = words_new();
    words_add_all(arguments, unit.debug ? WORDS("-compressdwarf=false") : WORDS("-s", "-w"));
    words_add(arguments, "-buildmode=exe", "-o", program, unit.race ? "-race" : NULL, "-extld=cc",
              NULL);
    words_add(arguments, object, NULL);
    return go_run_tool(worker, toolchain, "link", arguments);
}

static void read_errors(const Ending *ending, Observation *seen) {
    g_autofree char *messages = g_strconcat(ending->output_text, ending->error_text, NULL);
    g_autofree char *detail = first_lines(messages, DETAIL_LINES);
    g_autoptr(GPtrArray) errors = regex_find_all(PLACED "(?!" REPORTED ")(.*)", messages);
    g_auto(GStrv) unplaced = errors->len ? NULL : regex_find(UNPLACED, messages);
    if (build_was_cut_short(ending, seen))
        return;
    if (regex_occurs("(?m)^(\\S+: )?internal compiler error", messages) ||
        (errors->len == 0 && !unplaced))
        observation_blame_compiler(seen, 0, detail);
    else if (unplaced)
        observation_find(seen, OUTCOME_COMPILE_ERROR, 0, NULL, "%s", unplaced[0]);
    if (!outcome_is_cut_short(seen->outcome))
        observation_add_errors(seen, errors, detail);
}

/* The same words within a comment or a raw string are no directive. */
static bool has_directive(const char *source, const char *directive) {
    for (const char *next = source; (next = strstr(next, directive)); next++)
        if (source_is_code(source, next + 1))
            return true;
    return false;
}

/* What the go command, and not the compiler, would refuse or act on. */
static bool needs_go_command(const char *source, const GPtrArray *imports, Observation *seen) {
    for (unsigned i = 0; i < imports->len; i++) {
        const char *package = imports->pdata[i];
        if (regex_occurs("(?m)(^|/)(internal|vendor)(/|$)|^runkey/", package))
            return observation_find(seen, OUTCOME_COMPILE_ERROR, 0, NULL,
                                    "use of internal package %s not allowed", package);
        if (g_str_equal(package, "C") || regex_occurs("(?m)^[^/]*\\w\\.", package))
            return observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                                    "only the standard library can be imported, not %s", package);
    }
    return (has_directive(source, "\n//go:debug ") || has_directive(source, "\n//go:embed ") ||
            g_str_has_prefix(source, "//go:debug ")) &&
           observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                            "//go:debug and //go:embed are not supported");
}

char *go_build(Worker *worker, const Toolchain *toolchain, Unit unit, const char *program,
               Observation *seen) {
    g_autoptr(GPtrArray) imports = words_new();
    go_add_imports(imports, unit.source);
    if (needs_go_command(unit.source, imports, seen))
        return NULL;
    go_add_imports(imports, unit.first ? unit.first : "");
    go_add_imports(imports, unit.last ? unit.last : "");
    g_autofree char *config = go_library(worker, toolchain, imports, unit.race);
    if (!config) {
        observation_find(seen, OUTCOME_BROKEN, 0, NULL, "the standard library cannot be built");
        return NULL;
    }
    worker_write(worker, "importcfg", config);
    g_autoptr(Ending) compiled = go_compile(worker, toolchain, unit, "main", "main.a");
    g_autoptr(Ending) linked = program && ending_is_success(compiled)
                                   ? go_link(worker, toolchain, unit, "main.a", program)
                                   : NULL;
    const Ending *last = linked ? linked : compiled;
    if (ending_is_success(last))
        return g_strconcat(compiled->output_text, compiled->error_text, NULL);
    read_errors(last, seen);
    return NULL;
}
