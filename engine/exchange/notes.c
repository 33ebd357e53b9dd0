/* Collecting notes on questions, and reporting them. */
#include "engine/exchange/notes.h"

#include "engine/base/text.h"
#include "engine/markup/styled.h"

static void note_free(Note *note) {
    g_free(note->question);
    g_free(note->file);
    g_free(note->message);
    g_free(note);
}

Notes *notes_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)note_free);
}

/* Each variant of a question, and each of its options, tends to raise the same point. */
static bool was_just_said(const Notes *notes, const Note *note) {
    for (unsigned i = notes->len; i-- > 0;) {
        const Note *earlier = notes->pdata[i];
        if (earlier->line != note->line || !g_str_equal(earlier->question, note->question))
            break;
        if (g_str_equal(earlier->message, note->message))
            return true;
    }
    return false;
}

void notes_add(Notes *notes, NoteKind kind, Subject subject, const char *message) {
    Note *note = g_new(Note, 1);
    *note = (Note){.kind = kind,
                   .question = text_printable(subject.question, -1),
                   .file = text_printable(subject.file, -1),
                   .line = subject.line,
                   .message = text_printable(message, -1)};
    if (was_just_said(notes, note))
        note_free(note);
    else
        g_ptr_array_add(notes, note);
}

bool notes_have_faults(const Notes *notes) {
    for (unsigned i = 0; i < notes->len; i++)
        if (((const Note *)notes->pdata[i])->kind < NOTE_LEFT_OUT)
            return true;
    return false;
}

static const struct {
    const char *name, *heading;
    Role role;
} kinds[NOTE_KIND_COUNT] = {
    [NOTE_WRONG_KEY] = {"wrong-key", "Wrong keys", ROLE_BAD},
    [NOTE_UNSOUND] = {"unsound", "Keys that depend on undefined or varying behaviour", ROLE_BAD},
    [NOTE_UNCONFIRMED] = {"unconfirmed", "Keys that the run does not confirm", ROLE_BAD},
    [NOTE_FAULTY] = {"faulty", "Left out because of a mistake", ROLE_BAD},
    [NOTE_LEFT_OUT] = {"left-out", "Left out", ROLE_WARNING},
    [NOTE_CHANGED] = {"changed", "Changed", ROLE_WARNING},
    [NOTE_UNCHECKED] = {"unchecked", "Programs that could not be checked", ROLE_WARNING},
    [NOTE_KEPT] = {"kept", "Already in the bank, and not replaced", ROLE_HEADING},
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
