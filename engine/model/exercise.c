/* Making and freeing exercises. */
#include "engine/model/exercise.h"

const StructLayout exercise_test_layout = {
    sizeof(ExerciseTest),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(ExerciseTest, run)},
        {MEMBER_TEXT, MEMBER_OF(ExerciseTest, input)},
        {MEMBER_TEXT, MEMBER_OF(ExerciseTest, expected), .fixed = true},
        {0},
    },
};

const StructLayout exercise_layout = {
    sizeof(Exercise),
    (const OwnedMember[]){
        {MEMBER_TEXTS, MEMBER_OF(Exercise, blanks), .fixed = true},
        {MEMBER_TEXTS, MEMBER_OF(Exercise, solution)},
        {MEMBER_TEXT, MEMBER_OF(Exercise, starter)},
        {MEMBER_TEXTS, MEMBER_OF(Exercise, wrong)},
        {MEMBER_TEXTS, MEMBER_OF(Exercise, equivalent)},
        {MEMBER_LIST, MEMBER_OF(Exercise, tests), &exercise_test_layout},
        {MEMBER_ARRAY, MEMBER_OF(Exercise, wrong_at)},
        {0},
    },
};

Exercise *exercise_new(void) {
    Exercise *exercise = members_new(&exercise_layout);
    exercise->wrong_at = g_array_new(false, true, sizeof(Position));
    for (BudgetKind kind = 0; kind < BUDGET_COUNT; kind++)
        exercise->budget[kind] = NO_BUDGET;
    return exercise;
}

void exercise_free(Exercise *exercise) {
    members_free(&exercise_layout, exercise);
}

ExerciseTest *exercise_add_test(Exercise *exercise) {
    ExerciseTest *test = g_new0(ExerciseTest, 1);
    test->marks = fraction_of(1, 1);
    for (BudgetKind kind = 0; kind < BUDGET_COUNT; kind++)
        test->budget[kind] = NO_BUDGET;
    g_ptr_array_add(exercise->tests, test);
    return test;
}

bool exercise_has_budget(const Exercise *exercise) {
    bool any = false;
    for (BudgetKind kind = 0; kind < BUDGET_COUNT; kind++)
        any |= exercise->budget[kind] != NO_BUDGET;
    return any;
}

Ask budget_ask(BudgetKind kind) {
    static const Ask asks[BUDGET_COUNT] = {ASK_ALLOCS, ASK_BYTES, ASK_LEAKS};
    return asks[kind];
}

const char *budget_name(BudgetKind kind) {
    return ask_traits(budget_ask(kind))->name;
}
