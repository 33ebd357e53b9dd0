/* The renaming of a C snippet for a shared build. It only adds to the text: with its suffixes, its
 * pragmas and main's final return taken out, it starts with the snippet as it was. Nothing is added
 * within a literal or a comment. */
#include "runner/languages/c/rename.h"
#include "runner/source.h"
#include "tests/fuzz/fuzz.h"

#define FINAL_RETURN "if \\(!__builtin_strcmp\\(__func__, \"main" NAME_SUFFIX "7\"\\)\\) return 0;"

/* Every header declares the same few names here, so no compiler is asked. */
static GHashTable *header_names_for(const char *code) {
    GHashTable *headers = c_header_names_new();
    g_autoptr(GPtrArray) found = regex_find_all("<([\\w/]+\\.h)>", code);
    for (unsigned i = 0; i < found->len; i++) {
        GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_add(names, "printf");
        g_hash_table_add(names, "size_t");
        g_hash_table_insert(headers, g_strdup(((GStrv)found->pdata[i])[1]), names);
    }
    return headers;
}

bool fuzz_one(const GString *input) {
    g_autofree char *code = g_utf8_make_valid(input->str, -1);
    const Job job = {.snippet.code = code};
    if (c_renaming_obstacle(&job))
        return false;
    g_autofree char *ended = g_strconcat(code, "\n\n", NULL);
    g_autofree char *joined = regex_substitute("\\\\\\r?\\n|\\r(?=\\n)", ended, "");
    g_autoptr(GHashTable) headers = header_names_for(joined);
    g_autofree char *renamed = c_renamed_source(NULL, &job, 7, headers);
    if (!renamed)
        return false;
    g_autofree char *suffixed =
        regex_substitute("#pragma (push|pop)_macro\\(\"\\w+\"\\)\\n|" FINAL_RETURN, renamed, "");
    g_autofree char *bare = regex_substitute(NAME_SUFFIX "7", suffixed, "");
    g_assert_true(g_str_has_prefix(bare, joined) || strstr(code, "_macro("));
    g_autofree char *skeleton = source_skeleton(suffixed);
    g_autoptr(GArray) everywhere = regex_spans(NAME_SUFFIX, suffixed);
    g_autoptr(GArray) in_code = regex_spans(NAME_SUFFIX, skeleton);
    g_assert_cmpuint(in_code->len, ==, everywhere->len);
    return true;
}
