/* Holding one run against another. */
#include "runner/languages/language.h"

bool results_agree(const Observation *own, const Observation *other) {
    return own->own_outcome == other->outcome &&
           (other->outcome == OUTCOME_TIMEOUT || g_bytes_equal(own->answer, other->answer));
}

/* The other run's answer, and how it ended if that was not well. */
static GBytes *result_of(const Observation *other) {
    if (other->outcome == OUTCOME_OK)
        return g_bytes_ref(other->answer);
    size_t size;
    const char *answer = g_bytes_get_data(other->answer, &size);
    GString *result = g_string_new_len(answer, other->outcome == OUTCOME_TIMEOUT ? 0 : size);
    g_string_append_printf(result, "%s(%s)", result->len ? " " : "", other->cause);
    return g_string_free_to_bytes(result);
}

static void find_difference(Observation *own, const Observation *other, Difference kind,
                            const char *cause) {
    Outcome before = own->own_outcome;
    bool excusable = kind == BETWEEN_BUILDS && (before == OUTCOME_OK || before == OUTCOME_CRASH);
    if (excusable && own->outcome == OUTCOME_VARIES)
        return;
    observation_find(own, OUTCOME_VARIES, other->line, other->detail, "%s", cause);
    if (excusable)
        own->own_outcome = before;
}

bool compare_result(Observation *own, const Observation *other, const char *check, Difference kind,
                    const char *cause) {
    bool agree = results_agree(own, other);
    bool news = own->own_outcome != OUTCOME_VARIES && own->own_outcome != OUTCOME_UNDEFINED &&
                other->outcome != OUTCOME_UNDEFINED;
    g_autoptr(GBytes) result = agree || !news ? NULL : result_of(other);
    observation_add_check(own, check, result);
    if (other->outcome == OUTCOME_UNDEFINED)
        observation_find(own, other->outcome, other->line, other->detail, "%s", other->cause);
    else if (outcome_is_cut_short(other->outcome))
        observation_find(own, other->outcome, 0, NULL, "in a cross-check (%s), %s", check,
                         other->cause);
    else if (!agree && (own->own_outcome == OUTCOME_TIMEOUT ? other->outcome == OUTCOME_OK
                                                            : other->outcome == OUTCOME_TIMEOUT))
        observation_find(own, OUTCOME_LIMIT, 0, NULL,
                         "one run ended and another (%s) ran out of time, so it may be only slow",
                         check);
    else if (!agree)
        find_difference(own, other, kind, cause);
    return agree;
}
