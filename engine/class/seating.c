/* Takes rooms from a column of the roster, and deals out the sets in rotation. */
#include "engine/class/seating.h"

#include "engine/base/error.h"

struct Seating {
    const Roster *roster;
    GStrv rooms, sets; /* one for each student; or NULL */
};

void seating_free(Seating *seating) {
    g_strfreev(seating->rooms);
    g_strfreev(seating->sets);
    g_free(seating);
}

static bool fail_column(const json_t *table, const char *name, GError **error) {
    g_autoptr(GString) headings = g_string_new(NULL);
    for (int column = 0; column < roster_table_width(table); column++)
        g_string_append_printf(headings, "%s`%s`", column ? ", " : "",
                               roster_table_heading(table, column));
    return fail_faulty(error, "the roster has no column `%s` for --rooms; it has %s", name,
                       headings->str);
}

/* "Hall 1" and "hall-1" would share a file, so they are one room, as it is first spelt. */
static bool read_rooms(Seating *seating, const char *name, GError **error) {
    const Roster *roster = seating->roster;
    int column = roster_table_column(roster->table, name);
    if (column < 0)
        return fail_column(roster->table, name, error);
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    seating->rooms = g_new0(char *, g_strv_length(roster->students) + 1);
    for (unsigned i = 0; roster->students[i]; i++) {
        g_autofree char *room =
            student_id(roster_table_cell(roster->table, roster->students[i], column));
        if (!*room || strlen(room) > LONGEST_STUDENT_ID)
            return fail_faulty(error, "student `%s` needs a room of 1 to %d bytes in column `%s`",
                               roster->students[i], LONGEST_STUDENT_ID, name);
        char *folded = g_strdelimit(g_utf8_casefold(room, -1), " ", '-');
        const char *first = g_hash_table_lookup(spellings, folded);
        seating->rooms[i] = g_strdup(first ? first : room);
        g_hash_table_insert(spellings, folded, seating->rooms[i]);
    }
    return true;
}

static void deal_sets(Seating *seating, unsigned sets) {
    unsigned count = g_strv_length(seating->roster->students);
    g_autoptr(GHashTable) seated = g_hash_table_new(g_str_hash, g_str_equal);
    seating->sets = g_new0(char *, count + 1);
    for (unsigned i = 0; i < count; i++) {
        char *room = seating->rooms ? seating->rooms[i] : "";
        unsigned before = GPOINTER_TO_UINT(g_hash_table_lookup(seated, room));
        g_hash_table_insert(seated, room, GUINT_TO_POINTER(before + 1));
        seating->sets[i] = g_strdup_printf("%c", 'A' + before % sets);
    }
}

Seating *seating_new(const Roster *roster, const char *room_column, unsigned sets, GError **error) {
    g_autoptr(Seating) seating = g_new0(Seating, 1);
    seating->roster = roster;
    if (room_column && !read_rooms(seating, room_column, error))
        return NULL;
    if (sets)
        deal_sets(seating, sets);
    return g_steal_pointer(&seating);
}

const char *const *seating_draw_names(const Seating *seating) {
    return (const char *const *)(seating->sets ? seating->sets : seating->roster->students);
}

void seating_apply(const Seating *seating, Frozen *frozen) {
    const Roster *roster = seating->roster;
    frozen->roster = json_incref(roster->table);
    for (unsigned i = 0; roster->students[i]; i++) {
        Paper *paper = frozen->draw->papers->pdata[i];
        g_free(paper->student);
        paper->student = g_strdup(roster->students[i]);
        paper->name = *roster->names[i] ? g_strdup(roster->names[i]) : NULL;
        paper->room = seating->rooms ? g_strdup(seating->rooms[i]) : NULL;
        paper->set = seating->sets ? g_strdup(seating->sets[i]) : NULL;
    }
}
