/* What `doctor` finds of this machine. */
#pragma once

#include "engine/judge/judge.h"

typedef enum { HEALTH_WELL, HEALTH_MISSING, HEALTH_BROKEN } Health;

/* One toolchain or one guard, tried for real. */
typedef struct {
    char *name; /* of the language, or of the guard */
    Health health;
    char *toolchain; /* or NULL */
    char *detail;    /* what was tried, or what went wrong */
} Checkup;

/* Each language's default toolchain, and then each of `compilers`, which may be NULL. */
GPtrArray *judge_check_toolchains(Judge *judge, const char *const *compilers, GError **error);
GPtrArray *judge_check_guards(Judge *judge);
char *judge_describe_confinement(void);
