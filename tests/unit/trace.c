/* Recording, reading and moving through traces, and holding them to a key. */
#include "engine/trace/trace.h"
#include "engine/report/item.h"
#include "engine/trace/agree.h"
#include "runner/observation.h"
#include "runner/trace/recording.h"

#include <string.h>

static Trace *finish(Recording *recording, const char *output, size_t *bytes) {
    g_autoptr(GBytes) written = recording_finish(recording);
    g_autoptr(GBytes) printed = g_bytes_new(output, strlen(output));
    if (bytes)
        *bytes = g_bytes_get_size(written);
    return trace_read(written, printed);
}

static json_t *step_of(unsigned line, size_t printed, json_t *frames, json_t *heap) {
    return json_pack("{si ss sI so s[] so}", "line", line, "event", "line", "printed",
                     (json_int_t)printed, "frames", frames, "statics", "heap", heap);
}

/* Names repeat, and nodes come, go and move. */
static json_t *random_list(unsigned depth) {
    json_t *list = json_array();
    for (int count = g_test_rand_int_range(0, 4); count > 0; count--) {
        json_t *node =
            json_pack("{so so}", "name", json_sprintf("n%d", g_test_rand_int_range(0, 4)), "value",
                      g_test_rand_bit() ? json_string("1") : json_null());
        if (depth && g_test_rand_bit())
            json_object_set_new(node, "members", random_list(depth - 1));
        json_array_append_new(list, node);
    }
    return list;
}

static void forget_ids(json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *node = json_array_get(list, i);
        json_object_del(node, "id");
        json_object_del(node, "changed");
        forget_ids(json_object_get(node, "members"));
        forget_ids(json_object_get(node, "variables"));
    }
}

static void test_round_trip(void) {
    Recording *recording = recording_new();
    json_auto_t *given = json_array();
    for (unsigned i = 0; i < 500; i++) {
        json_t *frames = json_array();
        json_array_append(frames,
                          json_array_get(json_object_get(json_array_get(given, i - 1), "frames"),
                                         g_test_rand_bit()));
        for (int depth = g_test_rand_int_range(0, 4); depth > 0; depth--)
            json_array_append_new(
                frames, json_pack("{ss so}", "function", "f", "variables", random_list(2)));
        json_array_append_new(given, step_of(i + 1, 0, frames, random_list(2)));
        g_assert_true(recording_add_step(recording, json_incref(json_array_get(given, i))));
    }
    g_autoptr(Trace) trace = finish(recording, "", NULL);
    g_assert_cmpuint(trace->count, ==, 500);
    for (size_t i = trace->count; i-- > 0;) {
        json_auto_t *state = trace_state(trace, i);
        for (const char *const *area = (const char *const[]){"frames", "heap", NULL}; *area;
             area++) {
            forget_ids(json_object_get(state, *area));
            g_assert_true(json_equal(json_object_get(state, *area),
                                     json_object_get(json_array_get(given, i), *area)));
        }
        g_assert_cmpuint(trace->steps[i].depth, ==,
                         json_array_size(json_object_get(state, "frames")));
    }
}

static json_t *element(unsigned index, unsigned value) {
    return json_pack("{so so}", "name", json_sprintf("[%u]", index), "value",
                     json_sprintf("%u", value));
}

static void test_size_and_cut(void) {
    enum { ELEMENTS = 50 };
    Recording *recording = recording_new();
    json_auto_t *array = json_array();
    for (unsigned i = 0; i < ELEMENTS; i++)
        json_array_append_new(array, element(i, 0));
    unsigned steps = 0;
    do
        json_array_set_new(array, steps % ELEMENTS, element(steps % ELEMENTS, steps));
    while (recording_add_step(recording, step_of(1, 0, json_array(),
                                                 json_pack("[{ss so}]", "name", "heap 1", "members",
                                                           json_copy(array)))) &&
           steps++ <= TRACE_MOST_STEPS);
    size_t bytes;
    g_autoptr(Trace) trace = finish(recording, "", &bytes);
    g_assert_cmpuint(trace->count, ==, TRACE_MOST_STEPS);
    g_assert_nonnull(trace->cut);
    g_assert_cmpuint(bytes, <, 150 * (size_t)TRACE_MOST_STEPS);
    g_assert_cmpuint(trace_move_to_change(trace, 10, TRACE_FORWARD, "heap 1[7]"), ==, 57);
    g_assert_cmpuint(trace_move_to_change(trace, 10, TRACE_BACK, "heap 1"), ==, 9);
}

static void test_damage(void) {
    const char *const recordings[] = {"", "[]\n", "{\"event\": \"leap\"}\n",
                                      "{\"event\": \"line\", \"drop\": [1]}\n",
                                      "{\"event\": \"line\", \"set\": {\"a\": 1}}\n"};
    g_autoptr(GBytes) output = g_bytes_new_static("", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(recordings); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(recordings[i], strlen(recordings[i]));
        g_autoptr(Trace) trace = trace_read(bytes, output);
        g_assert_nonnull(trace->reason);
        g_assert_cmpuint(trace->count, ==, 0);
    }
}

/* ---- Agreeing with the key ------------------------------------------------------------------ */

/* Lines 1, 2, 2, 3, each of which prints one byte. */
static Observation *run_of(Outcome outcome, const char *output) {
    Observation *seen = observation_new();
    Recording *recording = recording_new();
    for (unsigned i = 0; i < 4; i++)
        recording_add_step(recording, step_of(1 + (i + 1) / 2, i, json_array(), json_array()));
    seen->recording = recording_finish(recording);
    g_bytes_unref(seen->output);
    seen->output = g_bytes_new(output, strlen(output));
    observation_find(seen, outcome, 2, NULL, "a cause");
    return seen;
}

static void test_agreement(void) {
    static const struct {
        Outcome key, recorded;
        const char *output;
        size_t steps;
        bool fault;
    } cases[] = {
        {OUTCOME_OK, OUTCOME_OK, "abcd", 4, false},
        {OUTCOME_OK, OUTCOME_OK, "abc", 0, false},
        {OUTCOME_OK, OUTCOME_OK, "abcX", 0, false},
        {OUTCOME_OK, OUTCOME_CRASH, "abcd", 0, false},
        {OUTCOME_OK, OUTCOME_BROKEN, "abcd", 0, false},
        {OUTCOME_OK, OUTCOME_LIMIT, "abcd", 0, false},
        {OUTCOME_CRASH, OUTCOME_OK, "abcd", 0, false},
        {OUTCOME_CRASH, OUTCOME_CRASH, "abcd", 4, true},
        {OUTCOME_CRASH, OUTCOME_CRASH, "abcX", 0, false},
        {OUTCOME_VARIES, OUTCOME_OK, "abcd", 4, false},
        {OUTCOME_VARIES, OUTCOME_OK, "abdc", 0, false},
        {OUTCOME_UNDEFINED, OUTCOME_OK, "abXX", 3, true},
        {OUTCOME_UNDEFINED, OUTCOME_OK, "Xbcd", 0, false},
        {OUTCOME_TIMEOUT, OUTCOME_LIMIT, "abcdef", 4, false},
        {OUTCOME_TIMEOUT, OUTCOME_LIMIT, "Xbcdef", 0, false},
        {OUTCOME_TIMEOUT, OUTCOME_OK, "abcd", 0, false},
    };
    g_autoptr(Program) program = program_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Trial) key = trial_new(program, NULL);
        key->seen = run_of(cases[i].key, "abcd");
        g_autoptr(Observation) recorded = run_of(cases[i].recorded, cases[i].output);
        g_autoptr(Trace) trace = trace_agreeing_with(key, recorded);
        g_test_message("case %zu", i);
        g_assert_cmpuint(trace->count, ==, cases[i].steps);
        g_assert_cmpint(!trace->reason, ==, cases[i].steps > 0);
        g_assert_cmpint(trace->fault != NULL, ==, cases[i].fault);
    }
}

/* ---- Real runs ------------------------------------------------------------------------------ */

static const char sums[] = "def add(a, b):\n"
                           "    return a + b\n"
                           "n = 1\n"
                           "print(n)\n"
                           "n = add(n, 2)\n"
                           "print(n)\n"
                           "print('end')\n";

static Judge *judge_with_no_cache(void) {
    return judge_new(&(JudgeSettings){.config_folder = "/nonexistent", .no_cache = true}, NULL);
}

/* It has been through its stored form, and its one wrong choice is a mutant's. */
static Item *stored_item(Judge *judge) {
    g_autoptr(Question) question = question_new();
    question->id = g_strdup("sums");
    question->file = g_strdup("sums.yaml");
    question->kind = KIND_SINGLE;
    question->program = program_new();
    question->program->language = g_strdup("python");
    question->program->snippet.code = g_strdup(sums);
    question->program->snippet.limits.milliseconds = 7500;
    Option mutant = {OPTION_MUTANT, .from = g_strdup("a + b"), .to = g_strdup("a * b")};
    g_ptr_array_add(question->distractors, g_memdup2(&mutant, sizeof mutant));
    g_autoptr(Verdict) verdict = judge_case(judge, question, 0, NULL);
    g_autoptr(Item) item = verdict_item(verdict);
    json_auto_t *json = item_to_json(item);
    return item_from_json(json, NULL);
}

static void check_moves(const Trace *trace) {
    size_t call = trace_move_to_line(trace, 0, TRACE_FORWARD, 5);
    size_t inside = trace_move_to_line(trace, trace->count - 1, TRACE_FORWARD, 2);
    size_t after = trace_move_over(trace, call, TRACE_FORWARD);
    g_assert_cmpstr(trace->steps[inside].function, ==, "add");
    g_assert_cmpuint(trace->steps[after].line, ==, 6);
    g_assert_cmpuint(trace_move_over(trace, after, TRACE_BACK), ==, call);
    g_assert_cmpuint(trace_move_out(trace, inside, TRACE_FORWARD), ==, after);
    g_assert_cmpuint(trace_move_out(trace, inside, TRACE_BACK), ==, call);
    g_assert_cmpuint(trace_move_to_change(trace, call, TRACE_FORWARD, "n"), ==, after);
    g_assert_cmpuint(trace_move_to_output(trace, 0, TRACE_FORWARD), ==, call);
    g_assert_cmpuint(trace_move_to_line(trace, call, TRACE_FORWARD, 99), ==, call);
    g_assert_cmpuint(trace_move(trace, 0, TRACE_BACK), ==, 0);
}

static void check_departure(Judge *judge, const Trace *trace, const Item *item,
                            const char *response, unsigned line, const char *words) {
    TraceDeparture departure = trace_find_departure(judge, trace, item, response);
    g_assert_cmpstr(departure.words, ==, words);
    g_assert_cmpuint(words ? trace->steps[departure.step].line : 0, ==, line);
    g_free(departure.words);
}

static void check_departures(Judge *judge, const Trace *trace, Item *item) {
    const char *wrong = ((const Choice *)item->choices->pdata[0])->right ? "b" : "a";
    const char *second = "The output now has \"3\", where your answer has \"2\".";
    check_departure(judge, trace, item, wrong, 2,
                    "Here return value = 3. For your answer it would be return value = 2.");
    check_departure(NULL, trace, item, wrong, 7, second);
    item->kind = KIND_TYPED;
    g_ptr_array_set_size(item->choices, 0);
    g_strfreev(item->accepted);
    item->accepted = g_strdupv((char *[]){item->answer, NULL});
    check_departure(judge, trace, item, " 1  2 end", 7, second);
    check_departure(judge, trace, item, "1", 7,
                    "The output now has \"3\", where your answer has nothing more.");
    check_departure(judge, trace, item, "1 3 end 4", 7,
                    "The output ends here, and your answer goes on with \"4\".");
    check_departure(judge, trace, item, "1 3 end", 0, NULL);
}

static void check_refusal(Judge *judge, const Item *item, const char *words) {
    g_autoptr(Trace) trace = trace_of_item(judge, item, NULL, NULL);
    g_assert_nonnull(strstr(trace->reason, words));
}

static void test_stored_item(void) {
    g_autoptr(Judge) judge = judge_with_no_cache();
    g_autoptr(Item) item = stored_item(judge);
    g_assert_cmpuint(item->program->snippet.limits.milliseconds, ==, 7500);
    g_autoptr(Trace) trace = trace_of_item(judge, item, NULL, NULL);
    g_assert_cmpstr(trace->reason, ==, NULL);
    check_moves(trace);
    check_departures(judge, trace, item);

    *item->answer = '9';
    check_refusal(judge, item, "no longer gives the key");
    item->program->snippet.flags = g_strsplit("--unknown", " ", 0);
    check_refusal(judge, item, "is not allowed");
    g_clear_pointer(&item->program, program_free);
    check_refusal(judge, item, "saved without");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trace/round-trip", test_round_trip);
    g_test_add_func("/trace/size-and-cut", test_size_and_cut);
    g_test_add_func("/trace/damage", test_damage);
    g_test_add_func("/trace/agreement", test_agreement);
    g_test_add_func("/trace/stored-item", test_stored_item);
    return g_test_run();
}
