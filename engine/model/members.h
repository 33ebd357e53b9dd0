/* What a struct owns, as data, so that one list serves to make it, copy it and free it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    MEMBER_TEXT = 1, /* char * */
    MEMBER_TEXTS,    /* GStrv */
    MEMBER_STRUCT,   /* a pointer to a struct of that layout, or NULL */
    MEMBER_LIST,     /* GPtrArray * of such structs, never NULL */
    MEMBER_ARRAY,    /* GArray * of plain values */
} MemberType;

typedef struct StructLayout StructLayout;

typedef struct {
    MemberType type;
    size_t offset;
    const StructLayout *layout;
    bool fixed;                            /* ${name} is not replaced in it */
    bool verbatim;                         /* it is code or data, and not Markdown */
    bool (*is_pattern)(const void *owner); /* then a value put in it is escaped */
} OwnedMember;

#define MEMBER_OF(type, member) .offset = offsetof(type, member)

struct StructLayout {
    size_t size;
    const OwnedMember *members; /* ends with a zero type */
};

void *members_new(const StructLayout *layout); /* all zeroes, with its lists made */
void members_free(const StructLayout *layout, void *owner);

/* The text for each ${name}. A solver's member is indented to fit where it stands, and where there
 * are members, \${ stands for a plain ${. */
typedef struct {
    GHashTable *params, *members; /* the second may be NULL */
    bool verbatim;
} Replacements;

/* In one pass: a value is never searched for names. */
char *names_replace(const char *text, const Replacements *names);
/* A deep copy, in whose texts the names, if any are given, are replaced. NULL for NULL. */
void *members_copy(const StructLayout *layout, const void *owner, const Replacements *names);
