/* Finds the formulas that cannot be shown. */
#include "engine/judge/formulas.h"

#include "engine/judge/mentions.h"
#include "engine/markup/document.h"
#include "engine/markup/tex/tex.h"
#include "runner/regex.h"

#include <string.h>

#define STAND_IN "◌" /* for a value that is not known yet */

enum { MOST_REPORTS = 10 }; /* for one text */

typedef struct {
    const char *file;
    Position near;
    Diagnostics *diagnostics;
    const char *first;
    unsigned reports;
} FormulaCheck;

/* No value can fix a command that does not exist. */
static bool may_depend_on_value(const char *source, const Tex *tex) {
    const char *culprit = source + tex->fault_at;
    return strstr(source, STAND_IN) &&
           (*culprit != '\\' || !g_ascii_isalpha(culprit[1]) || tex_knows(culprit + 1) ||
            g_str_has_prefix(culprit + tex->fault_length, STAND_IN));
}

static void check_formula(FormulaCheck *check, const Element *math) {
    g_autoptr(Tex) tex = tex_parse(math->target);
    if (!tex->fault || may_depend_on_value(math->target, tex))
        return;
    g_autofree char *rest = g_strdup_printf("%.60s$", math->target + tex->fault_at);
    Mention mention = {.kind = MENTION_FORMULA, .text = rest, .end = tex->fault_length};
    Diagnostic *report = diagnostics_add(check->diagnostics, SEVERITY_ERROR, check->file,
                                         mention_locate(&mention, 0, check->file, check->near),
                                         "in a formula, %s", tex->fault);
    diagnostic_help(report, "if this is not mathematics, write its dollars as \\$");
    check->first = check->reports++ ? check->first : report->message;
}

static void check_element(FormulaCheck *check, const Element *element) {
    if (element->kind == ELEMENT_MATH && check->reports < MOST_REPORTS)
        check_formula(check, element);
    for (unsigned i = 0; i < element->children->len; i++)
        check_element(check, element_child(element, i));
}

const char *formulas_check(const char *markdown, bool unfilled, const char *file, Position near,
                           Diagnostics *diagnostics) {
    if (!markdown || !strchr(markdown, '$'))
        return NULL;
    g_autofree char *filled =
        unfilled ? regex_substitute("\\$\\{\\w++\\}", markdown, STAND_IN) : NULL;
    g_autoptr(Element) document = document_parse(filled ? filled : markdown);
    FormulaCheck check = {.file = file, .near = near, .diagnostics = diagnostics};
    check_element(&check, document);
    return check.first;
}
