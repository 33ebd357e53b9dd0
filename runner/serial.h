/* Structs as bytes, for the cache and for the warden. A table names each member, and the struct
 * becomes one line of JSON without the members that are zero. Bytes, and any text that is long or
 * not UTF-8, follow that line as they are, and the JSON has {"at", "size"} in their place. */
#pragma once

#include "runner/runner.h"

typedef enum {
    SERIAL_BOOL,
    SERIAL_INT, /* int, unsigned or an enum */
    SERIAL_INT64,
    SERIAL_DOUBLE,
    SERIAL_TEXT,
    SERIAL_TEXTS, /* GStrv */
    SERIAL_BYTES, /* GBytes */
    SERIAL_JSON,  /* json_t */
    SERIAL_LIST,  /* a GArray that clears its new elements, which are structs */
} SerialKind;

/* A table of these ends with {0}. */
typedef struct SerialMember {
    const char *name;
    size_t offset;
    SerialKind kind;
    const struct SerialMember *elements; /* of a list */
} SerialMember;

#define MEMBER(type, member, as) #member, offsetof(type, member), .kind = SERIAL_##as

GString *serial_write(const SerialMember *members, const void *object);
/* Fills a struct whose lists exist. Returns false if the data is not of this form. */
bool serial_read(const SerialMember *members, void *object, const char *data, size_t size);
/* Frees what the members hold. */
void serial_clear(const SerialMember *members, void *object);

void bytes_replace(GBytes **held, GBytes *taken);
GBytes *bytes_join(GBytes *first, GBytes *second); /* either may be NULL */
