/* An old bank's file is read a little at a time, since images make it far larger than its text. */
#include "engine/exchange/in/old.h"

#include "engine/bank/library.h"
#include "engine/base/error.h"
#include "engine/base/input.h"
#include "engine/base/text.h"

#include <errno.h>
#include <sys/stat.h>

enum { LARGEST_IMPORT_MIB = 256, LARGEST_OLD_QUESTION_MIB = 8, DEEPEST_TOPIC = 12 };

static bool check_size(OldBank *bank, size_t size) {
    if (!bank->error && size > (size_t)LARGEST_IMPORT_MIB << 20)
        fail_faulty(&bank->error, "%s is larger than the limit of %d MiB: export it in parts",
                    bank->file, LARGEST_IMPORT_MIB);
    if (!bank->error && (!bank->stream || ferror(bank->stream)))
        fail(&bank->error, "cannot read %s: %s", bank->file, g_strerror(errno));
    return !bank->error;
}

static bool check_question(OldBank *bank, const GString *text) {
    if (!bank->error && text->len > (size_t)LARGEST_OLD_QUESTION_MIB << 20)
        fail_faulty(&bank->error, "%s:%u: this question is larger than the limit of %d MiB",
                    bank->file, bank->line, LARGEST_OLD_QUESTION_MIB);
    return !bank->error;
}

OldBank *old_bank_new(FILE *stream, const char *file, Notes *notes) {
    OldBank *bank = g_new(OldBank, 1);
    *bank = (OldBank){.stream = stream, .file = file, .notes = notes, .topic = ""};
    struct stat status;
    check_size(bank, stream && fstat(fileno(stream), &status) == 0 ? status.st_size : 0);
    bank->topics = json_object();
    bank->notes_of = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)old_free);
    bank->questions = g_ptr_array_new_with_free_func((GDestroyNotify)old_free);
    return bank;
}

void old_bank_free(OldBank *bank) {
    g_clear_pointer(&bank->stream, fclose);
    g_free(bank->decoded);
    g_clear_error(&bank->error);
    g_ptr_array_unref(bank->questions);
    g_hash_table_unref(bank->notes_of);
    json_decref(bank->topics);
    g_free(bank);
}

int old_bank_read(void *data, char *buffer, int size) {
    OldBank *bank = data;
    size_t count = fread(buffer, 1, size, bank->stream);
    return check_size(bank, bank->taken += count) ? (int)count : 0;
}

/* Text that is not UTF-8 is decoded whole. UTF-16 starts with a byte that UTF-8 never has. */
static void decode(OldBank *bank) {
    if (ungetc(getc(bank->stream), bank->stream) < 0xfe && !bank->source.encoding)
        return;
    g_autoptr(GString) bytes = g_string_new(NULL);
    char buffer[BUFSIZ];
    for (int count; (count = old_bank_read(bank, buffer, sizeof buffer));)
        g_string_append_len(bytes, buffer, count);
    if (!bank->error)
        bank->decoded =
            input_decode(bytes->str, bytes->len, bank->file, bank->source.encoding, &bank->error);
    if (!bank->decoded)
        return;
    fclose(bank->stream);
    bank->stream = fmemopen(bank->decoded, strlen(bank->decoded), "r");
    bank->taken = 0;
}

char *old_bank_line(OldBank *bank) {
    g_autoptr(GString) line = g_string_new(NULL);
    int c = EOF;
    if (bank->line++ == 0)
        decode(bank);
    while (check_question(bank, line) && (c = getc_unlocked(bank->stream)) != EOF && c != '\n' &&
           c != '\r')
        g_string_append_c(line, c);
    int next = c == '\r' ? getc_unlocked(bank->stream) : '\n';
    if (next != '\n')
        ungetc(next, bank->stream);
    if (!check_size(bank, bank->taken += line->len + 1) || (c == EOF && !line->len))
        return NULL;
    if (g_utf8_validate_len(line->str, line->len, NULL))
        return text_printable(line->str + text_bom_length(line->str), -1);
    fail_faulty(&bank->error,
                "%s:%u: this is not UTF-8 text; save it as UTF-8, or name its encoding, as in "
                "--encoding windows-1252",
                bank->file, bank->line);
    return NULL;
}

void old_bank_gather(OldBank *bank, GString *text, const char *line) {
    check_question(bank, g_string_append_c(g_string_append(text, line), '\n'));
}

/* Moodle makes the first levels by itself. */
void old_bank_enter(OldBank *bank, const char *path) {
    g_autofree char *own = regex_substitute(
        "^\\s*+(\\$\\w+\\$(/|$))?(top(/|$))?(Default for ([^/]|//)*+(/|$))?", path, "");
    g_strdelimit(own, "\n", ' ');
    g_auto(GStrv) names = g_strsplit(substitute(&own, "(?<!/)/(?!/)", "\n"), "\n", DEEPEST_TOPIC);
    g_autoptr(GString) topic = g_string_new(NULL);
    g_autofree char *title = NULL;
    for (GStrv name = names; *name; name++) {
        g_autofree char *folder = name_slug(substitute(name, "//|\n", "/"));
        if (!*folder)
            continue;
        /* A bank looks for no questions in its lib folder. */
        substitute(&folder, "^" LIBRARY_FOLDER "$", "$0-questions");
        g_string_append_printf(topic, "%s%s", topic->len ? "/" : "", folder);
        text_set(&title, g_str_equal(folder, *name) ? NULL : old_label(*name));
    }
    if (!json_object_size(json_object_get(bank->topics, topic->str)))
        json_object_set_new(bank->topics, topic->str, json_pack("{s:s*}", "title", title));
    bank->topic = json_object_iter_key(json_object_iter_at(bank->topics, topic->str));
    if (!bank->error && ++bank->entered > MOST_OLD_QUESTIONS)
        fail_faulty(&bank->error,
                    "%s: a file may hold at most %d questions, and as many categories", bank->file,
                    MOST_OLD_QUESTIONS);
}

void old_bank_describe(OldBank *bank, unsigned line, const char *text, Markup markup) {
    OldQuestion *remarks = old_new(bank->topic, line);
    g_hash_table_replace(bank->notes_of, (void *)bank->topic, remarks);
    g_autofree char *prose = old_prose(remarks, text, markup);
    json_object_set_new(json_object_get(bank->topics, bank->topic), "notes", json_string(prose));
    if (remarks->refused)
        old_note(remarks, NOTE_CHANGED, "%s", remarks->finding);
    for (unsigned i = 0; i < remarks->changes->len; i++)
        notes_add(bank->notes, NOTE_CHANGED, (Subject){bank->topic, bank->file, line},
                  remarks->changes->pdata[i]);
}

OldQuestion *old_bank_add(OldBank *bank, unsigned line) {
    if (!bank->error && bank->questions->len == MOST_OLD_QUESTIONS)
        fail_faulty(&bank->error, "%s:%u: a file may hold at most %d questions: split it",
                    bank->file, line, MOST_OLD_QUESTIONS);
    g_ptr_array_add(bank->questions, old_new(bank->topic, line));
    return bank->questions->pdata[bank->questions->len - 1];
}

bool old_bank_load(OldBank *bank, Importer *importer, GError **error) {
    if (!bank->error)
        importer(bank);
    if (!bank->error && bank->questions->len == 0)
        fail_faulty(&bank->error, "%s holds no question", bank->file);
    if (bank->error) {
        g_propagate_error(error, g_steal_pointer(&bank->error));
        return false;
    }
    for (unsigned i = 0; i < bank->questions->len; i++)
        old_settle(bank->questions->pdata[i]);
    old_bank_give_ids(bank);
    return true;
}
