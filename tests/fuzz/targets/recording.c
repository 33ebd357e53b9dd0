/* The recording of a trace, which the traced program itself could have written. It is refused with
 * a reason, or each step can be reached, drawn and written out as text that drives no terminal. */
#include "engine/learner/views/step.h"
#include "engine/trace/plain.h"
#include "engine/trace/web/html.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_DRAWN = 8 };

static void check_step(const Trace *trace, size_t step, int width) {
    g_assert_cmpuint(trace->steps[step].printed, <=, strlen(trace->output));
    g_assert_cmpuint(trace_move_over(trace, step, TRACE_FORWARD), <, trace->count);
    g_assert_cmpuint(trace_move_out(trace, step, TRACE_BACK), <=, step);
    g_autoptr(Styled) screen = styled_new();
    step_add_screen(screen, &(StepView){.trace = trace, .step = step, .follows = true}, width, 24);
    assert_fit_for_terminal(screen);
}

static void check_printed(const Trace *trace) {
    g_autofree char *text = NULL;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    trace_print_table(trace, stream);
    trace_print_json(trace, stream);
    fclose(stream);
    g_assert_true(g_utf8_validate(text, -1, NULL) && !strchr(text, '\033'));
}

static bool check_recording(const char *text, size_t length) {
    g_autoptr(GBytes) recording = g_bytes_new(text, length);
    g_autoptr(GBytes) output = g_bytes_new_static("é\033[2J\n\xff 42\n", 12);
    g_autoptr(Trace) trace = trace_read(recording, output);
    g_assert_true(!trace->reason == (trace->count > 0));
    if (trace->reason)
        return false;
    trace->language = g_strdup("c");
    trace->code = g_strdup("int main(void) {\n\tint *p = 0;\n}\n");
    for (size_t i = 0; i < MIN(trace->count, MOST_DRAWN); i++)
        check_step(trace, trace->count - 1 - i, 40 + (int)(length % 80));
    check_printed(trace);
    g_string_free(trace_html_page(trace, "a.c", NULL), true);
    return true;
}

bool fuzz_one(const GString *input) {
    g_auto(GStrv) lines = g_strsplit(input->str, "\n", -1);
    char **line = &lines[g_str_hash(input->str) % MAX(g_strv_length(lines), 1)];
    char *changed = *line ? with_a_value_replaced(*line) : NULL;
    if (changed) {
        g_free(*line);
        *line = changed;
        g_autofree char *text = g_strjoinv("\n", lines);
        check_recording(text, strlen(text));
    }
    return check_recording(input->str, input->len);
}
