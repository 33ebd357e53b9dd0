/* Left alone, a program's threads start in the same order nearly every time. In a staggered run,
 * the warden at random holds back a new task, or the one that made it, for a moment. */
#include "runner/sandbox/warden/warden.h"

enum { SHORTEST_MS = 2, LONGEST_MS = 12, MOST_HOLDS = 40 };

bool stagger_hold(Run *run, pid_t task) {
    if (!run->launch->staggered || run->holds == MOST_HOLDS || g_random_boolean())
        return false;
    for (HeldTask *held = run->held; held < run->held + G_N_ELEMENTS(run->held); held++)
        if (!held->task) {
            gint64 pause = g_random_int_range(SHORTEST_MS, LONGEST_MS) * G_TIME_SPAN_MILLISECOND;
            *held = (HeldTask){task, g_get_monotonic_time() + pause};
            run->holds++;
            return true;
        }
    return false;
}

bool stagger_release(Run *run) {
    bool holding = false;
    for (HeldTask *held = run->held; held < run->held + G_N_ELEMENTS(run->held); held++) {
        if (held->task && held->until <= g_get_monotonic_time()) {
            ptrace(PTRACE_CONT, held->task, 0L, 0L);
            held->task = 0;
        }
        holding |= held->task != 0;
    }
    return holding;
}
