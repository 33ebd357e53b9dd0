/* The one grader for responses of every kind. Code is run against its item's tests, and anything
 * else is given to assess(). It needs the Item alone, and no bank. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/judge/submission.h"
#include "engine/model/assessment.h"

typedef struct {
    const Item *item;
    const char *response;  /* NULL is blank */
    Assessment assessment; /* what is found, which the caller clears */
} Grading;

/* Whether a response to it is code, so that grading takes a judge and some time. */
bool item_takes_code(const Item *item);

/* Pass many at once: their runs share the cores, and the same answer runs once. The judge may be
 * NULL if no item takes code. On an error, such as a missing compiler, code is left undecided.
 *
 * The evidence for code is a `tests` block. With TESTS_ALL it has the hidden tests and the
 * solution's counts, so it is for after the answer. Otherwise it has neither, the grade is no mark,
 * and if every test is hidden it says only whether the code builds. */
bool judge_assess_all(Judge *judge, Grading *gradings, size_t count, TestScope scope,
                      GError **error);
bool judge_assess(Judge *judge, const Item *item, const char *response, TestScope scope,
                  Assessment *assessment, GError **error);

/* As submission_new(), by the item's own rules. Fails if a stored item is not fit to be run. */
Submission *submission_for_item(const Judge *judge, const Item *item, const char *const *fills,
                                TestScope scope, GError **error);
