/* runkey mark: sets one student's marks on one question. */
#include "engine/class/regrade.h"
#include "engine/cli/call_grading.h"

static bool is_overruled(const Decision *decision, const Draw *draw, const char *folder) {
    g_autoptr(GPtrArray) decisions = decisions_load(folder, NULL);
    g_autoptr(GArray) rulings = decisions ? decisions_rule(decisions, draw) : NULL;
    for (unsigned i = 0; rulings && i < draw->papers->len; i++) {
        const Paper *paper = draw->papers->pdata[i];
        for (unsigned place = 0; place < draw->length; place++) {
            const Ruling *ruling = &g_array_index(rulings, Ruling, paper->slots[place].item);
            if ((ruling->dropped || ruling->to_all) &&
                g_str_equal(paper->student, decision->student) &&
                g_str_equal(draw_item_at(draw, paper, place)->id, decision->id))
                return true;
        }
    }
    return false;
}

static ExitStatus run(const Call *call, GError **error) {
    const char *const *words = call_arguments(call);
    g_autoptr(Frozen) frozen = frozen_load(words[0], error);
    g_autoptr(Decision) decision = frozen ? regrade_mark(frozen->draw, words[1], words[2], words[3],
                                                         call_value(call, "reason"), error)
                                          : NULL;
    unsigned number = decision ? decisions_add(words[0], decision, error) : 0;
    if (!number)
        return EXIT_TROUBLE;
    grading_print_decision(call, decision, number);
    if (is_overruled(decision, frozen->draw, words[0]))
        fputs("These marks do not count while the question is dropped or gives marks to all.\n",
              stderr);
    return EXIT_WELL;
}

const Command command_mark = {
    .name = "mark",
    .audience = FOR_INSTRUCTORS,
    .summary = "Set one student's marks on one question",
    .details = "DIR is a folder that `paper` wrote. QUESTION is a number on that student's paper, "
               "or an id. MARKS is a number such as 2, 1.5 or 1/3, from 0 up to what the question "
               "is worth. It replaces the automatic marks, and any that you gave before.",
    .example = "runkey mark midterm s001 7 1.5 --reason 'Right method, but a slip in step 3'",
    .arguments = "DIR STUDENT QUESTION MARKS",
    .fewest = 4,
    .most = 4,
    .dashed_argument = true,
    .takes = TAKES_JSON,
    .flags = (const Flag[]){{"reason", 0, "TEXT", "A comment, which the student will see"}, {0}},
    .run = run,
};
