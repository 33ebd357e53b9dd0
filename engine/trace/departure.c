/* Finds the first step at which a run differs from a wrong answer. That step is the "departure". */
#include "engine/base/text.h"
#include "engine/trace/plain.h"
#include "engine/trace/trace.h"

#include <string.h>

enum { LONGEST_QUOTE = 24 };

static const TraceDeparture nowhere = {0, NULL};

/* ---- From an output ------------------------------------------------------------------------- */

static const char *skip_space(const char *text) {
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

/* Moves both past what they share, a run of white space being the same as any other. */
static void skip_agreement(const char **output, const char **answer, bool exact) {
    if (!exact) {
        *output = skip_space(*output);
        *answer = skip_space(*answer);
    }
    while (**output) {
        if (!exact && g_ascii_isspace(**output) && (g_ascii_isspace(**answer) || !**answer)) {
            *output = skip_space(*output);
            *answer = skip_space(*answer);
        } else if (**answer && g_utf8_get_char(*output) == g_utf8_get_char(*answer)) {
            *output = g_utf8_next_char(*output);
            *answer = g_utf8_next_char(*answer);
        } else {
            return;
        }
    }
}

/* The word that `at` is in, or has just ended. */
static char *quote_word(const char *text, const char *at) {
    const char *start = at, *end = at;
    for (int i = 0; i < LONGEST_QUOTE && start > text && !g_ascii_isspace(start[-1]); i++)
        start = g_utf8_prev_char(start);
    for (int i = 0; i < LONGEST_QUOTE && *end && !g_ascii_isspace(*end); i++)
        end = g_utf8_next_char(end);
    g_autofree char *word = text_printable(start, end - start);
    return *word ? g_strdup_printf("\"%s\"", word) : g_strdup(*at ? "white space" : "nothing more");
}

static TraceDeparture depart_from_output(const Trace *trace, const char *written, bool exact) {
    g_autofree char *answer = g_utf8_make_valid(written, -1);
    const char *printed = trace->output, *expected = answer;
    skip_agreement(&printed, &expected, exact);
    g_autofree char *real = quote_word(trace->output, printed);
    bool within_word = *printed && printed > trace->output && !g_ascii_isspace(printed[-1]);
    g_autofree char *yours = quote_word(within_word ? answer : expected, expected);
    for (size_t i = 0; i < trace->count; i++)
        if (trace->output + trace->steps[i].printed > printed)
            return (TraceDeparture){
                i,
                g_strdup_printf("The output now has %s, where your answer has %s.", real, yours)};
    if (*printed || !*expected || trace->cut)
        return nowhere;
    return (TraceDeparture){
        trace->count - 1,
        g_strdup_printf("The output ends here, and your answer goes on with %s.", yours)};
}

/* ---- From a mutant's run -------------------------------------------------------------------- */

static unsigned count_lines(const char *text, const char *end) {
    unsigned lines = 1;
    for (; *text && text != end; text++)
        lines += *text == '\n';
    return lines;
}

/* An edit may add or take away lines, which moves all those after it. */
typedef struct {
    unsigned line;
    int shift;
} CodeEdit;

static CodeEdit find_edit(const char *code, const char *mutant) {
    size_t same = 0;
    while (code[same] && code[same] == mutant[same])
        same++;
    return (CodeEdit){count_lines(code, code + same),
                      (int)count_lines(mutant, NULL) - (int)count_lines(code, NULL)};
}

static bool is_same_place(const TraceStep *own, const TraceStep *other, CodeEdit edit) {
    return own->event == other->event && own->depth == other->depth &&
           ((own->line <= edit.line && own->line == other->line) ||
            (own->line >= edit.line && own->line + edit.shift == other->line));
}

/* Only what both runs have stored is compared, as an edit may also add or move a variable. */
static char *compare_changes(const Trace *own, const Trace *other, const Trace *changing,
                             size_t step) {
    g_autoptr(GPtrArray) ids = trace_changes(changing, step);
    for (unsigned i = 0; i < ids->len; i++) {
        g_autofree char *real = trace_describe(own, step, ids->pdata[i]);
        g_autofree char *yours = trace_describe(other, step, ids->pdata[i]);
        if (real && yours && !g_str_equal(real, yours))
            return g_strdup_printf("Here %s. For your answer it would be %s.", real, yours);
    }
    return NULL;
}

static char *compare_steps(const Trace *own, const Trace *other, size_t step, CodeEdit edit) {
    if (!is_same_place(&own->steps[step], &other->steps[step], edit))
        return g_strdup_printf("The run comes to line %u here. For your answer it would not.",
                               own->steps[step].line);
    char *words = compare_changes(own, other, own, step);
    return words ? words : compare_changes(own, other, other, step);
}

static TraceDeparture depart_from_mutant(const Trace *own, const Trace *other) {
    CodeEdit edit = find_edit(own->code, other->code);
    for (size_t step = 0; step < MIN(own->count, other->count); step++) {
        char *words = compare_steps(own, other, step, edit);
        if (words)
            return (TraceDeparture){step, words};
    }
    return nowhere;
}

/* ---- From a response ------------------------------------------------------------------------ */

static const Choice *wrong_choice(const Item *item, const char *response) {
    guint32 chosen = 0;
    if (!item_read_letters(item, response, &chosen))
        return NULL;
    for (unsigned i = 0; i < item->choices->len; i++)
        if (chosen & 1U << i && !((const Choice *)item->choices->pdata[i])->right)
            return item->choices->pdata[i];
    return NULL;
}

/* The output that the response stands for, or NULL. */
static const char *expected_output(const Item *item, const Choice *choice, const char *response) {
    if (item->program->snippet.ask != ASK_OUTPUT)
        return NULL;
    if (!item->choices->len)
        return g_str_equal(response, NO_OUTPUT) ? "" : response;
    return !choice ? NULL : choice->literal ? choice->text : choice->value;
}

TraceDeparture trace_find_departure(Judge *judge, const Trace *trace, const Item *item,
                                    const char *response) {
    if (!trace->count || !item->program || item->exercise ||
        item_grade(item, response) != GRADE_WRONG)
        return nowhere;
    const Choice *choice = item->choices->len ? wrong_choice(item, response) : NULL;
    const char *output = expected_output(item, choice, response);
    TraceDeparture printed =
        output ? depart_from_output(trace, output, item->compare == COMPARE_EXACT) : nowhere;
    g_autoptr(Trace) mutant =
        judge && choice && choice->mutant ? trace_of_item(judge, item, choice->mutant, NULL) : NULL;
    TraceDeparture parted = mutant ? depart_from_mutant(trace, mutant) : nowhere;
    bool parts_first = parted.words && (!printed.words || parted.step <= printed.step);
    g_free(parts_first ? printed.words : parted.words);
    return parts_first ? parted : printed;
}
