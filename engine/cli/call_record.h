/* The learner's record, as it stands for the banks that a command line names. */
#pragma once

#include "engine/cli/cli.h"
#include "engine/learner/tracing.h"
#include "engine/store/record.h"

/* The record borrows the index. */
bool call_use_bank(const Call *call, Record *record, const Index *index, GError **error);
Record *call_record(const Call *call, const Index *index, GError **error); /* opens it first */

JudgeMaker call_judge_maker(const Call *call); /* for the traces that a learner asks for */
