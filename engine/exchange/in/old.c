/* Building an old bank, a question at a time. */
#include "engine/exchange/in/old.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/exchange/in/regex.h"

#include <string.h>

enum { OPENING_CHARACTERS = 50, DEEPEST_TOPIC = 12, LONGEST_TYPED_ANSWER = 4096 };

static void category_free(Category *category) {
    g_free(category->topic);
    g_free(category->title);
    g_free(category->notes);
    g_free(category);
}

static void answer_free(OldAnswer *answer) {
    g_free(answer->markdown);
    g_free(answer->plain);
    g_free(answer->feedback);
    g_free(answer->tolerance);
    g_free(answer->output);
    g_free(answer);
}

static void old_free(OldQuestion *old) {
    char *texts[] = {old->id,          old->name,    old->marks, old->difficulty, old->source,
                     old->prompt,      old->opening, old->hint,  old->refusal,    old->accept,
                     old->explanation, old->finding, old->low,   old->high};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    listing_free(old->listing);
    g_ptr_array_unref(old->tags);
    g_ptr_array_unref(old->answers);
    g_ptr_array_unref(old->changes);
    g_free(old);
}

OldBank *old_bank_new(const char *file, Notes *notes) {
    OldBank *bank = g_new(OldBank, 1);
    *bank = (OldBank){.file = g_strdup(file),
                      .categories = g_ptr_array_new_with_free_func((GDestroyNotify)category_free),
                      .questions = g_ptr_array_new_with_free_func((GDestroyNotify)old_free),
                      .notes = notes};
    old_bank_enter(bank, "", NULL);
    return bank;
}

void old_bank_free(OldBank *bank) {
    g_free(bank->file);
    g_ptr_array_unref(bank->categories);
    g_ptr_array_unref(bank->questions);
    g_free(bank);
}

/* Moodle makes the first levels by itself. */
const Category *old_bank_enter(OldBank *bank, const char *path, GError **error) {
    static const char levels_of_moodle[] =
        "^\\s*+(\\$\\w+\\$(/|$))?(top(/|$))?(Default for ([^/]|//)*+(/|$))?";
    if (bank->categories->len > MOST_OLD_QUESTIONS) {
        fail_faulty(error, "%s: a file may hold at most %d questions, and as many categories",
                    bank->file, MOST_OLD_QUESTIONS);
        return NULL;
    }
    g_autofree char *own = regex_replace(levels_of_moodle, path, "");
    g_auto(GStrv) names =
        g_regex_split_full(regex("(?<!/)/(?!/)"), own, -1, 0, 0, DEEPEST_TOPIC, NULL);
    Category *category = g_new0(Category, 1);
    GString *topic = g_string_new(NULL);
    for (unsigned i = 0; names && names[i]; i++) {
        g_autofree char *name = regex_replace("//", names[i], "/");
        g_autofree char *folder = name_slug(name);
        if (!*folder)
            continue;
        g_string_append_printf(topic, "%s%s", topic->len ? "/" : "", folder);
        g_free(category->title);
        category->title = g_str_equal(folder, name) ? NULL : old_label(name);
    }
    category->topic = g_string_free(topic, false);
    g_ptr_array_add(bank->categories, category);
    return category;
}

OldQuestion *old_bank_add(OldBank *bank, unsigned line, GError **error) {
    if (bank->questions->len == MOST_OLD_QUESTIONS) {
        fail_faulty(error, "%s:%u: a file may hold at most %d questions: split it", bank->file,
                    line, MOST_OLD_QUESTIONS);
        return NULL;
    }
    OldQuestion *old = g_new(OldQuestion, 1);
    *old = (OldQuestion){.line = line,
                         .category = bank->categories->pdata[bank->categories->len - 1],
                         .tags = g_ptr_array_new_with_free_func(g_free),
                         .answers = g_ptr_array_new_with_free_func((GDestroyNotify)answer_free),
                         .changes = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(bank->questions, old);
    return old;
}

/* ---- Remarks -------------------------------------------------------------------------------- */

void old_change(OldQuestion *old, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (old->changes->len < MOST_OLD_ANSWERS)
        g_ptr_array_add(old->changes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void old_refuse(OldQuestion *old, NoteKind kind, const char *format, ...) {
    if (old->refusal)
        return;
    va_list arguments;
    va_start(arguments, format);
    old->refusal = g_strdup_vprintf(format, arguments);
    old->refusal_kind = kind;
    va_end(arguments);
}

void old_find(OldQuestion *old, NoteKind kind, const char *format, ...) {
    if (old->finding && old->finding_kind <= kind)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(old->finding);
    old->finding = old_label(words);
    old->finding_kind = kind;
}

void old_refuse_kind(OldQuestion *old, const char *kind) {
    old_refuse(old, NOTE_LEFT_OUT, "runkey has no question of the kind `%s`", kind);
}

/* ---- Text ----------------------------------------------------------------------------------- */

/* A copy is no larger than its text, where a GString's own buffer may be twice that. */
static char *unless_blank(char *text) {
    char *copy = *text ? g_strdup(text) : NULL;
    g_free(text);
    return copy;
}

char *old_label(const char *text) {
    g_autofree char *squeezed = text_squeeze(text ? text : "");
    return unless_blank(text_printable(squeezed, -1));
}

static Passage *read_passage(OldQuestion *old, const char *text, Markup markup) {
    g_autofree char *lines = regex_replace("\r\n?", text ? text : "", "\n");
    g_autofree char *light = regex_replace("(?<=;base64,)[\\w+/=]++", lines, "");
    if (strlen(light) > LARGEST_OLD_TEXT_KIB << 10) {
        old_refuse(old, NOTE_FAULTY, "one of its texts is longer than the limit of %d KiB",
                   LARGEST_OLD_TEXT_KIB);
        *light = '\0';
    }
    g_autofree char *printable = text_printable(light, -1);
    Passage *passage = passage_read(printable, markup);
    if (passage->is_cut)
        old_refuse(old, NOTE_FAULTY, "its HTML leaves a comment or too many tags open");
    for (unsigned i = 0; i < passage->attachments->len; i++)
        old_change(old, "an image or file is missing from it: %s",
                   (const char *)passage->attachments->pdata[i]);
    return passage;
}

/* A question may not be answerable without what its prompt or a choice showed. */
static void doubt_if_incomplete(OldQuestion *old, const Passage *passage) {
    if (passage->attachments->len > 0)
        old_find(old, NOTE_UNCONFIRMED, "it cannot be answered as it was set, without %s",
                 (const char *)passage->attachments->pdata[0]);
}

/* runkey's own exports state the basis, which may now be another. */
char *old_prose(OldQuestion *old, const char *text, Markup markup) {
    if (!text || !*text)
        return NULL;
    g_autoptr(Passage) passage = read_passage(old, text, markup);
    passage_remove(passage, "^Basis: (run|witness|cited)\\. ");
    return unless_blank(passage_markdown(passage, true));
}

void old_bank_describe(OldBank *bank, unsigned line, const char *text, Markup markup) {
    Category *category = bank->categories->pdata[bank->categories->len - 1];
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    OldQuestion remarks = {.changes = changes};
    category->notes = old_prose(&remarks, text, markup);
    if (remarks.refusal)
        g_ptr_array_add(changes, remarks.refusal);
    for (unsigned i = 0; i < changes->len; i++)
        notes_add(bank->notes, NOTE_CHANGED, (Subject){category->topic, bank->file, line},
                  changes->pdata[i]);
}

/* runkey's own exports say how to type, and runkey will say it again where it applies. */
void old_set_prompt(OldQuestion *old, const char *text, Markup markup) {
    g_autoptr(Passage) passage = read_passage(old, text, markup);
    doubt_if_incomplete(old, passage);
    passage_remove(passage, "^Type the answer on one line, with a single space for each gap");
    old->exact = passage_remove(passage, "^White space counts\\.$");
    g_autofree char *plain = passage_plain(passage);
    g_autofree char *words = text_squeeze(plain);
    old->opening = g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), OPENING_CHARACTERS));
    listing_name_languages(passage);
    old->prompt = unless_blank(passage_markdown(passage, true));
    old->listing = listing_take(passage);
}

/* A comma would part one tag in two. */
void old_add_tag(OldQuestion *old, const char *tag) {
    g_autofree char *whole = g_strdelimit(g_strdup(tag ? tag : ""), ",", ' ');
    char *label = old_label(whole);
    if (label)
        g_ptr_array_add(old->tags, label);
}

void old_extend(char **prose, const char *label, const char *paragraph) {
    if (!paragraph)
        return;
    g_autofree char *before = *prose;
    const char *gap = !*label ? "" : g_ascii_isalpha(*paragraph) ? " " : "\n\n";
    *prose = g_strconcat(before ? before : "", before ? "\n\n" : "", label, gap, paragraph, NULL);
}

/* ---- Answers -------------------------------------------------------------------------------- */

bool old_has_choices(const OldQuestion *old) {
    return old->kind == KIND_SINGLE || old->kind == KIND_MULTIPLE;
}

OldAnswer *old_answer(const OldQuestion *old, unsigned index) {
    return old->answers->pdata[index];
}

OldAnswer *old_key(const OldQuestion *old) {
    unsigned i = 0;
    while (!old_answer(old, i)->right)
        i++;
    return old_answer(old, i);
}

OldAnswer *old_add_answer(OldQuestion *old, const char *text, Markup markup, double weight) {
    if (old->answers->len == MOST_OLD_ANSWERS) {
        old_refuse(old, NOTE_LEFT_OUT, "it has more than %d answers", MOST_OLD_ANSWERS);
        g_ptr_array_set_size(old->answers, 0);
    }
    OldAnswer *answer = g_new0(OldAnswer, 1);
    answer->weight = weight;
    g_ptr_array_add(old->answers, answer);
    if (old_has_choices(old)) {
        g_autoptr(Passage) passage = read_passage(old, text, markup);
        doubt_if_incomplete(old, passage);
        answer->markdown = unless_blank(passage_markdown(passage, false));
        answer->plain = unless_blank(passage_plain(passage));
    } else if (text && strlen(text) > LONGEST_TYPED_ANSWER) {
        old_refuse(old, NOTE_FAULTY, "an answer is longer than the limit of %d bytes",
                   LONGEST_TYPED_ANSWER);
    } else {
        g_autofree char *lines = regex_replace("\r\n?", text ? text : "", "\n");
        answer->plain = unless_blank(text_printable(g_strstrip(lines), -1));
    }
    return answer;
}
