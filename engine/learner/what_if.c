/* Joins a question's programs into one text, splits the edited text again, and runs the result. */
#include "engine/learner/what_if.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/judge/grader.h"
#include "engine/report/item.h"
#include "engine/trace/evidence.h"

#include <string.h>

typedef struct {
    const char *name;
    char **text; /* in a Program */
} EditSection;

static void add_section(GArray *sections, const char *name, char **text) {
    if (*text)
        g_array_append_vals(sections, &(EditSection){name, text}, 1);
}

static GArray *list_sections(Program *program, Program *solver) {
    GArray *sections = g_array_new(false, false, sizeof(EditSection));
    if (program) {
        add_section(sections, "before", &program->snippet.before);
        add_section(sections, "code", &program->snippet.code);
        add_section(sections, "after", &program->snippet.after);
    }
    for (GStrv file = program ? program->snippet.files : NULL; file && *file; file += 2)
        add_section(sections, file[0], &file[1]);
    if (solver)
        add_section(sections, "solver", &solver->snippet.code);
    return sections;
}

static EditSection section_at(const GArray *sections, unsigned index) {
    return g_array_index(sections, EditSection, index);
}

const char *what_if_language(const Item *item) {
    if (item->exercise)
        return item_takes_code(item) ? item->program->language : NULL;
    const Program *first = item->program ? item->program : item->solver;
    return first ? first->language : NULL;
}

const char *comment_mark(const char *language) {
    static const char *const marks[] = {"//", "--", NULL};
    const LanguageSyntax *syntax = language_traits(language)->syntax;
    for (const char *const *mark = marks; syntax && syntax->comment && *mark; mark++)
        if (regex_occurs(syntax->comment, *mark))
            return *mark;
    return "#";
}

char *what_if_text(const Item *item) {
    g_autoptr(GArray) sections = list_sections(item->program, item->solver);
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < sections->len; i++) {
        EditSection section = section_at(sections, i);
        if (text->len && !g_str_has_suffix(text->str, "\n"))
            g_string_append_c(text, '\n');
        if (sections->len > 1)
            g_string_append_printf(text, "%s ======== %s ========\n",
                                   comment_mark(what_if_language(item)), section.name);
        g_string_append(text, *section.text);
    }
    return g_string_free(text, false);
}

/* `pieces` are the start of the text, and then each heading's name with the text under it. Text
 * under an unknown name joins the section above it, so that nothing typed is lost. */
static char *gather_section(const GArray *sections, unsigned wanted, GStrv pieces) {
    GString *text = g_string_new(wanted == 0 ? pieces[0] : NULL);
    unsigned current = 0;
    for (GStrv name = *pieces ? pieces + 1 : pieces; name[0] && name[1]; name += 2) {
        for (unsigned i = 0; i < sections->len; i++)
            current = g_str_equal(section_at(sections, i).name, *name) ? i : current;
        g_string_append(text, current == wanted ? name[1] : "");
    }
    return g_string_free(text, false);
}

static bool is_edited(const char *old_text, const char *new_text) {
    g_autofree char *before = g_strchomp(g_strdup(old_text));
    g_autofree char *after = g_strchomp(g_strdup(new_text));
    return !g_str_equal(before, after);
}

WhatIf *what_if_new(const Item *asked, const char *text) {
    WhatIf *what_if = g_new(WhatIf, 1);
    *what_if = (WhatIf){.text = g_strdup(text), .asked = asked, .edited = item_copy(asked)};
    Item *edited = what_if->edited;
    g_autoptr(GArray) sections = list_sections(edited->program, edited->solver);
    g_auto(GStrv) pieces = sections->len > 1
                               ? regex_split("(?m)^\\S{1,2} ={8} (.+) ={8}[ \r]*+(?:\n|\\z)", text)
                               : g_strdupv((char *[]){what_if->text, NULL});
    for (unsigned i = 0; i < sections->len; i++)
        text_set(section_at(sections, i).text, gather_section(sections, i, pieces));
    what_if->solver_changed =
        asked->solver && is_edited(asked->solver->snippet.code, edited->solver->snippet.code);
    return what_if;
}

void what_if_free(WhatIf *what_if) {
    g_clear_pointer(&what_if->trial, trial_free);
    g_clear_pointer(&what_if->verdict, verdict_free);
    g_clear_pointer(&what_if->item, item_free);
    item_free(what_if->edited);
    g_free(what_if->text);
    g_free(what_if);
}

/* ---- Trying it ------------------------------------------------------------------------------ */

static bool try_code(WhatIf *what_if, Judge *judge, GError **error) {
    const Program *program = what_if->edited->program;
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    g_ptr_array_add(trials, what_if->trial = trial_new(program, program->snippet.code));
    if (!judge_try(judge, trials, error))
        return false;
    trace_calls_of(judge, what_if->trial);
    return true;
}

/* A section that was left alone keeps its ${name}s, so that it takes the solver's new values. */
static void apply_edits(const WhatIf *what_if, Question *question) {
    g_autoptr(GArray) asked = list_sections(what_if->asked->program, what_if->asked->solver);
    g_autoptr(GArray) edited = list_sections(what_if->edited->program, what_if->edited->solver);
    g_autoptr(GArray) own = list_sections(question->program, question->solver);
    for (unsigned i = 0; i < MIN(own->len, asked->len); i++)
        if (is_edited(*section_at(asked, i).text, *section_at(edited, i).text))
            text_set(section_at(own, i).text, g_strdup(*section_at(edited, i).text));
}

/* Reads "name=value, " for the param, and returns the value's place among the param's values. */
static guint64 read_value(const Param *param, const char **words) {
    const char *value = *words + strnlen(*words, strlen(param->name) + 1);
    size_t length = param->values ? 0 : strcspn(value, ",");
    guint64 place = ((guint64)g_ascii_strtoll(value, NULL, 10) - param->from) / MAX(param->step, 1);
    for (guint64 i = 0; param->values && param->values[i]; i++) {
        g_autofree char *whole = g_strconcat(param->values[i], ", ", NULL);
        if (g_str_has_prefix(value, whole) && strlen(param->values[i]) >= length)
            length = strlen(param->values[place = i]);
    }
    *words = value + strnlen(value, length + strlen(", "));
    return place;
}

/* An exam stores a variant as "n=3, area=heap", without its number. The values are read from left
 * to right, since one of them may itself contain ", n=". */
static Question *variant_as_asked(const Question *question, guint64 number, const Item *asked) {
    g_autoptr(Question) numbered = question_variant(question, number);
    if (!asked->variant || g_strcmp0(numbered->variant, asked->variant) == 0)
        return g_steal_pointer(&numbered);
    g_autofree char *list = g_strconcat(asked->variant, ", ", NULL);
    const char *words = list;
    number = 0;
    for (guint64 i = 0, weight = 1; i < question->params->len; i++) {
        number += weight * read_value(question->params->pdata[i], &words);
        weight *= param_count(question->params->pdata[i]);
    }
    return question_variant(question, number);
}

/* A variant's params are already filled in, so its solver must not be required to print them. */
static void forget_params(Question *variant, const Question *question) {
    g_autoptr(GHashTable) params = question_param_values(question, 0);
    for (unsigned i = variant->mentions->len; i--;) {
        NameMention *mention = variant->mentions->pdata[i];
        if (g_hash_table_contains(params, mention->name)) {
            g_free(mention->name);
            g_free(g_ptr_array_steal_index(variant->mentions, i));
        }
    }
}

bool what_if_try(WhatIf *what_if, Judge *judge, const Question *question, guint64 variant,
                 GError **error) {
    if (what_if->asked->program && !what_if->solver_changed)
        return try_code(what_if, judge, error);
    g_autoptr(Question) changed = variant_as_asked(question, variant, what_if->asked);
    if (g_strcmp0(changed->variant, what_if->asked->variant) != 0)
        return fail(error, "the question's params have been edited since it was asked");
    forget_params(changed, question);
    apply_edits(what_if, changed);
    members_free(&key_layout, g_steal_pointer(&changed->published));
    g_clear_pointer(&changed->disputed, g_free);
    what_if->verdict = judge_case(judge, changed, 0, error);
    what_if->item = what_if->verdict ? verdict_item(what_if->verdict) : NULL;
    return what_if->verdict != NULL;
}
