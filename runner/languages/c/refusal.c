/* What it means that the job's own build failed. "It does not compile" is an answer only if the
 * compiler that the learner is shown refuses the code as it stands, or the question named the rules
 * that it breaks; and only if the other compiler does not show the code to be valid. A job with
 * tests has no such answer, so its errors are taken as they are. */
#include "runner/languages/c/messages.h"

#include <string.h>

static void ask_for_dialect(const Job *job, const Observation *refusal, Observation *seen) {
    observation_find(seen, OUTCOME_UNMEASURED, refusal->line, refusal->detail,
                     "%s can build it, though the standard forbids it (%s), so choose %s",
                     job->toolchain->name, refusal->cause,
                     c_language(job->toolchain)->is_cpp ? "a `-std` flag"
                                                        : "`dialect: exam` or a `-std` flag");
}

/* The job's own result is then its refusal, to be shown beside what the other build printed. */
static void record_disagreement(const Observation *refusal, const Observation *other,
                                const char *check, Observation *seen) {
    observation_find(seen, OUTCOME_VARIES, refusal->line, refusal->detail, ONE_COMPILER_ACCEPTS);
    seen->own_outcome = OUTCOME_COMPILE_ERROR;
    g_autofree char *result = g_strdup_printf("(%s)", refusal->cause);
    observation_set_answer(seen, result);
    bytes_replace(&seen->output, g_bytes_ref(seen->answer));
    observation_add_check(seen, check, other->answer);
}

/* The other compiler is held to the letter of the standard, as an extension proves nothing. */
static bool other_compiler_accepts(Worker *worker, const Job *job, Build build,
                                   const Observation *refusal, Observation *seen) {
    build.toolchain = job->toolchain->partner;
    build.rigour = RIGOUR_STANDARD;
    if (!job->quick)
        c_note_missing_partner(job, seen);
    if (!build.toolchain || job->quick || !c_build(worker, job, build, NULL, NULL))
        return false;
    Executable executable = c_executable(job, build);
    g_autoptr(Observation) other = execute_again(worker, job, &executable, NULL, seen);
    record_disagreement(refusal, other, build.toolchain->name, seen);
    return true;
}

void c_judge_refusal(Worker *worker, const Job *job, Build build, const char *messages,
                     Observation *seen) {
    g_autoptr(Observation) refusal = observation_new();
    c_read_errors(messages, refusal);
    bool blames_code = refusal->outcome == OUTCOME_COMPILE_ERROR && seen->outcome == OUTCOME_OK &&
                       !job->test_count;
    Build lenient = build;
    lenient.rigour = RIGOUR_COMPILER;
    if (blames_code && !c_chose_rules(job) && c_build(worker, job, lenient, NULL, NULL))
        ask_for_dialect(job, refusal, seen);
    else if (!blames_code || !other_compiler_accepts(worker, job, build, refusal, seen))
        c_read_errors(messages, seen);
}
