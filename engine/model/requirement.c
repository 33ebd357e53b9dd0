/* `requires`: bounds on a toolchain's version. */
#include "engine/model/question.h"
#include "runner/regex.h"

#include <string.h>

#define CLAUSE " *(>=|<=|==|!=|=|>|<) *[0-9]{1,9}(\\.[0-9]{1,9})* *"

bool requirement_is_valid(const char *requirement) {
    return regex_match_whole(CLAUSE "(," CLAUSE ")*", requirement, strlen(requirement)) ==
           REGEX_YES;
}

/* Reads a part, and steps over its dot. At the end, or at a suffix such as "rc1", parts are 0. */
static guint64 next_part(const char **version) {
    if (!g_ascii_isdigit(**version))
        return 0;
    char *end;
    guint64 part = g_ascii_strtoull(*version, &end, 10);
    *version = end + (*end == '.');
    return part;
}

/* How the version stands to the bound: '<', '=' or '>'. */
static char relation(const char *version, const char *bound) {
    while (g_ascii_isdigit(*bound)) {
        guint64 have = next_part(&version), want = next_part(&bound);
        if (have != want)
            return have < want ? '<' : '>';
    }
    return '=';
}

static bool clause_is_met(const char *clause, const char *version) {
    const char *bound = clause + strcspn(clause, "0123456789");
    bool named = strchr(clause, relation(version, bound)) != NULL;
    return strchr(clause, '!') ? !named : named;
}

bool requirement_is_met(const char *requirement, const char *version) {
    g_auto(GStrv) clauses = g_strsplit(requirement, ",", -1);
    for (unsigned i = 0; clauses[i]; i++)
        if (!clause_is_met(clauses[i], version))
            return false;
    return true;
}

char *question_needs(const Question *question) {
    GString *needs = g_string_new(NULL);
    g_autoptr(GPtrArray) programs = question_programs(question);
    for (unsigned i = 0; i < programs->len; i++) {
        const Program *program = programs->pdata[i];
        if (program->requires)
            g_string_append_printf(needs, "%s\t%s\t%s\n", program->language, program->requires,
                                   program->toolchain ? program->toolchain : "");
    }
    return g_string_free(needs, false);
}
