/* Notes as text and as JSON. */
#include "engine/exchange/notes_report.h"

#include "engine/markup/styled.h"

static const struct {
    const char *name, *heading;
    Role role;
} kinds[NOTE_KIND_COUNT] = {
    [NOTE_WRONG_KEY] = {"wrong-key", "Wrong keys", ROLE_BAD},
    [NOTE_UNSOUND] = {"unsound", "Keys that rest on undefined or varying behaviour", ROLE_BAD},
    [NOTE_UNCONFIRMED] = {"unconfirmed", "Keys that the run does not confirm", ROLE_BAD},
    [NOTE_FAULTY] = {"faulty", "Left out for a fault", ROLE_BAD},
    [NOTE_LEFT_OUT] = {"left-out", "Left out", ROLE_WARNING},
    [NOTE_CHANGED] = {"changed", "Changed", ROLE_WARNING},
    [NOTE_UNCHECKED] = {"unchecked", "Programs that could not be checked", ROLE_WARNING},
    [NOTE_KEPT] = {"kept", "Kept as the bank has them", ROLE_HEADING},
};

/* A list of notes for each message, in the order in which the messages first come. */
static GPtrArray *group_by_message(const Notes *notes, NoteKind kind) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < notes->len; i++) {
        Note *note = notes->pdata[i];
        if (note->kind != kind)
            continue;
        if (!g_hash_table_contains(known, note->message)) {
            g_ptr_array_add(groups, g_ptr_array_new());
            g_hash_table_insert(known, note->message, groups->pdata[groups->len - 1]);
        }
        g_ptr_array_add(g_hash_table_lookup(known, note->message), note);
    }
    return groups;
}

static void print_group(const GPtrArray *group, FILE *stream) {
    fprintf(stream, "  %s\n", ((const Note *)group->pdata[0])->message);
    for (unsigned i = 0; i < group->len; i++) {
        const Note *note = group->pdata[i];
        style_print(stream, (Style){.bold = true}, "      %s", note->question);
        style_print(stream, (Style){.role = ROLE_FAINT}, "  %s:%u", note->file, note->line);
        fputc('\n', stream);
    }
}

void notes_print(const Notes *notes, FILE *stream) {
    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++) {
        g_autoptr(GPtrArray) groups = group_by_message(notes, kind);
        if (groups->len == 0)
            continue;
        style_print(stream, (Style){.role = kinds[kind].role, .bold = true}, "%s",
                    kinds[kind].heading);
        fputc('\n', stream);
        for (unsigned i = 0; i < groups->len; i++)
            print_group(groups->pdata[i], stream);
        fputc('\n', stream);
    }
}

json_t *notes_to_json(const Notes *notes) {
    json_t *list = json_array();
    for (unsigned i = 0; i < notes->len; i++) {
        const Note *note = notes->pdata[i];
        json_array_append_new(list,
                              json_pack("{s:s, s:s, s:s, s:i, s:s}", "kind", kinds[note->kind].name,
                                        "question", note->question, "file", note->file, "line",
                                        (int)note->line, "message", note->message));
    }
    return list;
}
