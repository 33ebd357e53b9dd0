/* An exam of the learner's record, as the student's page sees it. One thread at a time uses it. */
#pragma once

#include "engine/learner/sitting.h"

typedef struct MockSeat {
    Sitting sitting; /* whose exam is the seat's own */
    GArray *answers; /* SeatAnswer: what the browser was last told, or last sent */
    GPtrArray *seen; /* the response that the record had then, for each */
} MockSeat;

/* Takes the exam, which has its questions. */
MockSeat *mock_seat_new(Record *record, Exam *exam);
void mock_seat_free(MockSeat *seat);

/* Takes in the time, and what was done in any terminal. The exam may then be submitted. */
bool mock_seat_catch_up(MockSeat *seat, GError **error);
