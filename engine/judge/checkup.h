/* What `doctor` finds of this machine. */
#pragma once

#include "engine/judge/judge.h"

typedef enum { HEALTH_WELL, HEALTH_MISSING, HEALTH_BROKEN } Health;

/* One toolchain, feature or guard, tried for real. */
typedef struct {
    char *name; /* of the language, the feature or the guard */
    Health health;
    char *toolchain; /* or NULL */
    char *detail;    /* what was tried, or what went wrong */
} Checkup;

GPtrArray *checkups_new(void);
Checkup *checkups_add(GPtrArray *checkups, const char *name, Health health, const char *detail);

/* Each language's default toolchain, and then each of `compilers`, which may be NULL. Cross-checks
 * that could not start are added to `skipped_checks`. */
GPtrArray *judge_check_toolchains(Judge *judge, const char *const *compilers,
                                  GPtrArray *skipped_checks, GError **error);
GPtrArray *judge_check_guards(Judge *judge);
char *judge_describe_confinement(void);
