/* The one grader, and what it gives. A response is assessed once. The assessment is then kept,
 * marks are worked out from it, and screens only read it. */
#pragma once

#include "engine/model/evidence.h"
#include "engine/model/item.h"

typedef struct {
    Grade grade;
    Fraction score;     /* the share of the marks that was earned, from 0 to 1 */
    Evidence *evidence; /* about this response, as against the item's own; or NULL */
} Assessment;

Assessment assess(const Item *item, const char *response);
/* Where the grade is given and not found: full marks if it is right, and otherwise none. */
Assessment assessment_of(Grade grade);
void assessment_clear(Assessment *assessment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assessment, assessment_clear)

/* `penalty` is the share of the marks that a wrong answer costs, if it earned nothing. */
Fraction assessment_marks(const Assessment *assessment, Fraction marks, Fraction penalty);

/* These look only at the form of a response, for an exam that is graded when it is submitted. */
bool response_is_readable(const Item *item, const char *response);
bool response_is_answer(const Item *item, const char *response); /* readable, and not blank */

/* The stored form is JSON. Users keep it, so later releases must read it. */
char *assessment_write(const Assessment *assessment);
bool assessment_read(const char *text, Assessment *assessment);
