/* A run gets the same rlimits whoever starts runkey. Only a hard limit can stand in the way. Where
 * the warden will see a run reach it, the run goes ahead, and otherwise it does not start.
 *
 * Memory has no rlimit. One would stop Go and ASan from starting, and a program that was refused
 * memory would go on and print something. The warden watches memory instead. */
#include "runner/sandbox/warden/warden.h"

#include <sys/resource.h>

enum { OPEN_FILES = 256, STACK_MIB = 8, PENDING_SIGNALS = 1024 };

static rlim_t stack_of(const Launch *launch) {
    return (rlim_t)(launch->stack_mib ? launch->stack_mib : STACK_MIB) << 20;
}

static rlim_t hard_limit(int resource) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    return limit.rlim_max;
}

const char *rlimits_problem(void) {
    static const struct {
        int resource;
        rlim_t least;
        const char *words;
    } needs[] = {
        {RLIMIT_STACK, STACK_MIB << 20, "`ulimit -Hs` must be at least 8192"},
        {RLIMIT_NOFILE, OPEN_FILES, "`ulimit -Hn` must be at least 256"},
        {RLIMIT_SIGPENDING, PENDING_SIGNALS, "`ulimit -Hi` must be at least 1024"},
        {RLIMIT_AS, RLIM_INFINITY, "`ulimit -Hv` must be unlimited"},
        {RLIMIT_DATA, RLIM_INFINITY, "`ulimit -Hd` must be unlimited"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        if (hard_limit(needs[i].resource) < needs[i].least)
            return needs[i].words;
    return NULL;
}

static bool limit(int resource, rlim_t value) {
    value = MIN(value, hard_limit(resource));
    return setrlimit(resource, &(struct rlimit){value, value}) == 0;
}

void rlimits_raise(void) {
    for (int resource = 0; resource < RLIM_NLIMITS; resource++)
        if (resource != RLIMIT_CORE && resource != RLIMIT_STACK)
            limit(resource, RLIM_INFINITY);
}

bool rlimits_stack_is_capped(const Launch *launch) {
    return hard_limit(RLIMIT_STACK) < stack_of(launch);
}

bool rlimits_files_are_capped(const Launch *launch) {
    return hard_limit(RLIMIT_FSIZE) < (rlim_t)launch->limits.disk_mib << 20;
}

/* The limit on CPU time is only for when the warden is kept from looking. It is wide, because the
 * kernel holds it against a sampled count, which on a busy machine runs ahead of the true one.
 * A core limit of one byte also keeps a dump from being piped to the system's crash handler. */
bool rlimits_enter(const Launch *launch) {
    return limit(RLIMIT_CPU, launch->limits.milliseconds / 1000 * 3 + 10) &&
           limit(RLIMIT_FSIZE, (rlim_t)launch->limits.disk_mib << 20) &&
           limit(RLIMIT_STACK, stack_of(launch)) && limit(RLIMIT_NOFILE, OPEN_FILES) &&
           limit(RLIMIT_CORE, 1);
}
