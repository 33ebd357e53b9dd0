/* Finds, opens and lists blueprints. */
#include "engine/cli/blueprints.h"

#include "engine/bank/bank.h"
#include "engine/bank/files.h"
#include "engine/report/diagnostics.h"
#include "engine/report/lines.h"

char *blueprint_find(const Index *index, const char *name, GError **error) {
    if (g_file_test(name, G_FILE_TEST_IS_REGULAR))
        return g_strdup(name);
    g_auto(GStrv) paths = index_blueprints(index);
    g_autoptr(GString) known = g_string_new(NULL);
    for (GStrv path = paths; *path; path++) {
        g_autofree char *own = index_blueprint_name(index, *path);
        const Bank *bank = bank_holding(index_banks(index), *path);
        g_autofree char *named = g_strconcat(bank ? bank->name : "", ":", own, NULL);
        if (g_str_equal(own, name) || g_str_equal(named, name))
            return g_strdup(*path);
        g_string_append_printf(known, "%s%s", known->len ? ", " : "; the bank has ", own);
    }
    fail(error, "there is no blueprint '%s'%s", name, known->str);
    return NULL;
}

Blueprint *blueprint_open(const char *path, GError **error) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    Blueprint *blueprint = bank_load_blueprint(path, diagnostics);
    diagnostics_print(diagnostics, stderr);
    if (!blueprint)
        fail_faulty(error, "the blueprint %s is faulty", path);
    return blueprint;
}

void blueprints_print(const Index *index) {
    g_auto(GStrv) all = index_blueprints(index);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    for (GStrv path = all; *path; path++) {
        g_autofree char *name = index_blueprint_name(index, *path);
        g_autoptr(Diagnostics) mistakes = diagnostics_new();
        g_autoptr(Blueprint) blueprint = bank_load_blueprint(*path, mistakes);
        lines_printf(lines, BOLD(PLAIN), "  %-12s  ", name);
        styled_add(lines, blueprint ? blueprint->title : "(faulty)", STYLE(PLAIN));
        if (blueprint && blueprint->minutes)
            lines_printf(lines, STYLE(FAINT), " (%u min)", blueprint->minutes);
        lines->open = false;
    }
    styled_print(lines, stdout);
}
