/* The properties that every importer has. */
#include "tests/fuzz/importers.h"

#include "engine/exchange/in/old.h"
#include "tests/fuzz/fuzz.h"

/* One that will not load as a run question, as with two "none of these", stays cited. */
static void assert_loads(const OldQuestion *old, bool by_run) {
    g_autofree char *fault = NULL;
    g_autoptr(Question) question = old_load(old, "old", by_run, &fault);
    if (by_run && fault)
        return;
    g_assert_cmpstr(fault, ==, NULL);
    g_assert_cmpstr(question->id, ==, old_get(old, "id"));
    g_assert_cmpuint(question->options->len, ==,
                     kind_rules(old->kind)->has_choices ? old->answers->len : 0);
    if (by_run)
        g_assert_cmpstr(question->program->snippet.code, ==, old->program->snippet.code);
}

/* The YAML of every question that is not refused. Each must load, under an id of its own. */
static char *imported(Importer *importer, const GString *input) {
    g_autoptr(Notes) notes = notes_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(OldBank) bank = old_bank_new(fmemopen(input->str, input->len, "r"), "input", notes);
    bool loaded = old_bank_load(bank, importer, &error);
    g_assert_true(loaded == !error);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    GString *all = g_string_new(NULL);
    for (unsigned i = 0; loaded && i < bank->questions->len; i++) {
        const OldQuestion *old = bank->questions->pdata[i];
        if (old->refused)
            continue;
        g_assert_true(g_hash_table_add(ids, (char *)old_get(old, "id")));
        assert_loads(old, false);
        if (old->program)
            assert_loads(old, true);
        g_autoptr(GString) yaml = old_yaml(old, "old", false);
        g_string_append(all, yaml->str);
    }
    return g_string_free(all, false);
}

bool fuzz_importer(Importer *importer, const GString *input) {
    g_autofree char *yaml = imported(importer, input);
    g_autoptr(GString) saved = saved_on_windows(input);
    if (saved) {
        g_autofree char *again = imported(importer, saved);
        g_assert_cmpstr(again, ==, yaml);
    }
    return *yaml;
}
