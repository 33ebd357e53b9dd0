/* runkey check: grades one answer to one question, and records nothing. */
#include "engine/cli/call_answer.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/judge/grader.h"
#include "engine/learner/views/feedback.h"
#include "engine/markup/document.h"
#include "engine/markup/evidence.h"
#include "engine/markup/markdown.h"
#include "engine/markup/pager.h"
#include "engine/markup/present.h"
#include "engine/model/kinds.h"
#include "engine/report/lines.h"
#include "runner/regex.h"

/* ---- Naming choices by what they say -------------------------------------------------------- */

static guint32 choice_that_says(const Item *item, const char *text) {
    int place = item_find_choice(item, text);
    return place < 0 ? 0 : 1U << place;
}

/* 0 unless every part names a choice. */
static guint32 choices_that_say(const Item *item, const char *text, const char *separators) {
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    guint32 chosen = 0;
    for (char **part = parts; *part; part++) {
        guint32 one = choice_that_says(item, g_strstrip(*part));
        if (**part && !one)
            return 0;
        chosen |= **part ? one : 0;
    }
    return chosen;
}

/* On a command line nobody has seen the letters, so what a choice says comes before its letter. */
static char *response_for(const Item *item, const char *answer) {
    if (item->choices->len == 0)
        return g_strdup(answer);
    bool takes_several = kind_rules(item->kind)->takes_several;
    guint32 chosen = choice_that_says(item, answer);
    if ((!chosen || takes_several) && item_answers_equal(item, item->answer, answer))
        return item_key(item);
    if (!chosen && takes_several && !(chosen = choices_that_say(item, answer, ";")))
        chosen = choices_that_say(item, answer, ";, ");
    return chosen ? item_write_letters(chosen) : g_strdup(answer);
}

/* ---- The command ---------------------------------------------------------------------------- */

/* A quiz would ask again, but here there is no second try. */
static void add_misfit(Styled *lines, const Item *item, const char *response) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_add_code(markdown, response);
    g_string_append_printf(markdown, " is not %s. The answer is ",
                           kind_rules(item->kind)->is_number ? "a number" : "among the choices");
    present_key(markdown, item);
    lines_hang(lines, stream_width(stdout), BOLD(BAD), "✗ Wrong. ", markdown->str);
}

static void print_feedback(const Item *item, const char *response, const Assessment *assessment) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    if (assessment->grade == GRADE_UNREADABLE)
        add_misfit(lines, item, response);
    else
        feedback_add_assessment(lines, stream_width(stdout), item, response, assessment);
    feedback_add_solution(lines, stream_width(stdout), item);
    pager_start();
    styled_print(lines, stdout);
}

static json_t *grade_to_json(const Item *item, const char *given, const Assessment *assessment,
                             bool with_key) {
    json_t *json = json_pack("{ss ss? so sb}", "id", item->id, "variant", item->variant, "given",
                             text_take_to_json(text_printable(given, -1)), "right",
                             assessment->grade == GRADE_RIGHT);
    if (with_key)
        json_object_update_new(json, json_pack("{ss so ss* ss*}", "answer", item->answer, "key",
                                               text_take_to_json(item_key(item)), "source",
                                               item->source, "source_url", item->source_url));
    json_object_update_new(json, json_pack("{ss ss?}", "basis", basis_names[item->basis],
                                           "toolchain", item->holds_for));
    if (item_takes_code(item))
        json_object_update_new(json, json_pack("{sf so}", "score",
                                               fraction_value(assessment->score), "evidence_blocks",
                                               evidence_to_json(assessment->evidence)));
    return json;
}

static void print_evidence(const Assessment *assessment) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_add_evidence(markdown, assessment->evidence);
    markdown_print(markdown->str, stdout);
}

static char *read_answer(const Call *call, const Item *item, GError **error) {
    if (call_has(call, "shown") && !item_takes_code(item))
        fail_usage(error, "--shown is only for an exercise that is answered with code");
    else
        return call_has(call, "file") ? call_answer_file(call, item, error)
                                      : g_strdup(call_arguments(call)[1]);
    return NULL;
}

static char *read_response(const Item *item, const char *given) {
    if (item_takes_code(item))
        return g_strdup(given);
    g_autofree char *lines = regex_substitute("\\r\\n", given, "\n");
    g_autofree char *answer = text_printable(lines, -1);
    return response_for(item, answer);
}

static bool is_decided(const Item *item, const Assessment *assessment, GError **error) {
    if (assessment->grade != GRADE_UNDECIDED)
        return true;
    if (!assessment->evidence)
        return fail(error, "could not grade: the `accept` pattern of %s reached its match limit",
                    item->id);
    g_autoptr(GString) reason = g_string_new(NULL);
    markdown_add_evidence(reason, assessment->evidence);
    g_autoptr(Element) document = document_parse(reason->str);
    g_autofree char *words = element_words(document);
    return fail(error, "could not grade %s. %s", item->id, words);
}

static ExitStatus run(const Call *call, GError **error) {
    bool trying = call_has(call, "shown"), typed = call_arguments(call)[1];
    if (typed == call_has(call, "file")) {
        fail_usage(error, typed ? "check takes ANSWER or --file, but not both"
                                : "check needs ID ANSWER, or ID --file PATH");
        return EXIT_TROUBLE;
    }
    g_autoptr(Item) item = call_item(call, error);
    if (item && kind_rules(item->kind)->is_written) {
        fail(error, "only a person can mark %s; `runkey show %s --answer` has the model answer",
             item->id, item->id);
        return EXIT_TROUBLE;
    }
    g_autofree char *given = item ? read_answer(call, item, error) : NULL;
    if (!given)
        return EXIT_TROUBLE;
    g_autoptr(Judge) judge = item_takes_code(item) ? call_judge(call, false, error) : NULL;
    g_autofree char *response = read_response(item, given);
    g_auto(Assessment) assessment = {0};
    if ((item_takes_code(item) && !judge) ||
        !judge_assess(judge, item, response, trying ? TESTS_SHOWN : TESTS_ALL, &assessment,
                      error) ||
        !is_decided(item, &assessment, error))
        return EXIT_TROUBLE;
    if (call_has(call, "json"))
        print_json(grade_to_json(item, given, &assessment, !trying));
    else if (trying)
        print_evidence(&assessment);
    else
        print_feedback(item, response, &assessment);
    return assessment.grade == GRADE_RIGHT ? EXIT_WELL : EXIT_FAULTY;
}

const Command command_check = {
    .name = "check",
    .audience = FOR_LEARNERS,
    .summary = "Grade one answer, and show the evidence",
    .details = "For a question with choices, ANSWER is the text of a choice, or its letter in "
               "'runkey show'. Separate several choices with semicolons. For an exercise, ANSWER "
               "is your code, and it is right if every test passes. The exit status is 0 for a "
               "right answer and 1 for a wrong one. Nothing is added to your record.",
    .example = "runkey check c-four-ways-to-a-buffer \"0 1 1 1\"\n"
               "runkey check ID --file answer.c --shown",
    .arguments = "ID [ANSWER]",
    .fewest = 1,
    .most = 2,
    .dashed_argument = true,
    .takes = TAKES_BANK | TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"variant", 0, "N", "The variant, as 'show' numbers it (default: the first)"},
            {"file", 0, "PATH", "Read the answer from this file, or from standard input for -"},
            {"shown", 0, NULL, "Run only an exercise's shown tests, and do not show its solution"},
            {"time", 0, NULL, "Also time each measured statement"},
            {0}},
    .run = run,
};
