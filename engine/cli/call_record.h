/* The learner's record, as it stands for the banks that a command line names. */
#pragma once

#include "engine/cli/cli.h"
#include "engine/learner/tracing.h"
#include "engine/store/record.h"

/* Opens the record, which borrows the index. */
Record *call_record(const Call *call, const Index *index, GError **error);

JudgeMaker call_judge_maker(const Call *call); /* for the traces that a learner asks for */
