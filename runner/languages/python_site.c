#include "runner/languages/python_site.h"

#include "runner/further.h"
#include "runner/regex.h"

#include <string.h>

#define USUAL_MODULES                                                                              \
    "__future__|abc|array|bisect|cmath|collections(?:\\.abc)?|copy|dataclasses|decimal|enum|"      \
    "fractions|functools|heapq|ipaddress|itertools|json|math|operator|random|re|sqlite3|"          \
    "statistics|string|struct|textwrap|typing"

/* The start of a line that imports only from `modules`, which is defined as a group. */
#define USUAL_IMPORT                                                                               \
    "^[ \\t]*+(?:from (?&modules) import |import (?:sys|(?&modules)(?: as \\w+)?)"                 \
    "(?:, ?(?:sys|(?&modules)(?: as \\w+)?))*+[ \\t]*+$)"
#define USUAL_SYS "\\bsys\\.(?:std(?:in|out|err)|[gs]etrecursionlimit|maxsize|exit)\\b"

/* The ways to another module, or to what the interpreter has loaded. */
#define DOUBTFUL                                                                                   \
    "\\b(?:import|sys|eval|exec|help|breakpoint|modules|__(?:import|builtins|subclasses|loader|"   \
    "spec)__)\\b|\\.abc\\b"

static char *pattern_for(const Snippet *snippet) {
    GString *pattern = g_string_new("(?m)(?(DEFINE)(?<modules>" USUAL_MODULES);
    char *const *file;
    for (unsigned i = 0; (file = further_file(snippet, i)); i++)
        if (g_str_has_suffix(*file, ".py"))
            g_string_append_printf(pattern, "|\\Q%.*s\\E", (int)strlen(*file) - 3, *file);
    g_string_append(pattern, "))(?:" USUAL_IMPORT "|" USUAL_SYS ")(*SKIP)(*FAIL)|" DOUBTFUL);
    return g_string_free(pattern, false);
}

/* Without `site`, runkey's own start-up file is loaded by the standard module `warnings`. */
bool python_needs_site(const Snippet *snippet) {
    g_autofree char *doubt = pattern_for(snippet);
    char *const *file;
    for (unsigned i = 0; (file = further_file(snippet, i)); i++)
        if (g_str_equal(*file, "warnings.py") || regex_occurs(doubt, file[1]))
            return true;
    return regex_occurs(doubt, snippet->code);
}
