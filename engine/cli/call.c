/* What a command may ask of its command line: arguments, flags, filters and folders. */
#include "engine/cli/call.h"

#include "engine/base/text.h"
#include "engine/cli/flags.h"

/* ---- Filters -------------------------------------------------------------------------------- */

static bool check_filter_value(const SharedFlag *filter, const char *value, GError **error) {
    if (!*value)
        return fail_usage(error, "--%s was given an empty value", filter->flag.name);
    g_autofree char *lower = g_ascii_strdown(value, -1);
    if (!filter->words || text_index(filter->words, lower) >= 0)
        return true;
    g_autofree char *words = g_strjoinv(", ", (GStrv)filter->words);
    return fail_usage(error, "--%s takes one of %s, not '%s'", filter->flag.name, words, value);
}

static bool read_filter(Call *call, const SharedFlag *filter, GError **error) {
    const char *const *given = call_values(call, filter->flag.name);
    if (!given)
        return true;
    g_autofree char *joined = g_strjoinv(",", (GStrv)given);
    GStrv values = g_strsplit(joined, ",", -1);
    G_STRUCT_MEMBER(GStrv, &call->filter, filter->filter_field) = values;
    if (!*values)
        return check_filter_value(filter, "", error);
    for (; *values; values++)
        if (!check_filter_value(filter, g_strstrip(*values), error))
            return false;
    return true;
}

static bool read_filters(Call *call, const Command *command, GError **error) {
    g_autoptr(GPtrArray) flags = command_flags(command);
    for (unsigned i = 0; i < flags->len; i++) {
        const SharedFlag *shared = flag_shared(flags->pdata[i]);
        if (shared && shared->group == TAKES_FILTERS && !read_filter(call, shared, error))
            return false;
    }
    return true;
}

/* ---- The call ------------------------------------------------------------------------------- */

/* The XDG specification has a relative path ignored, which GLib does not do. */
static char *own_folder(const char *variable, const char *in_home) {
    const char *base = g_getenv(variable);
    return base && g_path_is_absolute(base)
               ? g_build_filename(base, "runkey", NULL)
               : g_build_filename(g_get_home_dir(), in_home, "runkey", NULL);
}

Call *call_new(const Command *command, const char *const *words, GError **error) {
    g_autoptr(Call) call = g_new0(Call, 1);
    call->given =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    call->cache_folder = own_folder("XDG_CACHE_HOME", ".cache");
    call->data_folder = own_folder("XDG_DATA_HOME", ".local/share");
    call->config_folder = own_folder("XDG_CONFIG_HOME", ".config");
    if (!call_parse(call, command, words, error))
        return NULL;
    if (!call_has(call, "help") &&
        !(read_filters(call, command, error) && call_choose_banks(call, command, error)))
        return NULL;
    return g_steal_pointer(&call);
}

void call_free(Call *call) {
    g_strfreev(call->arguments);
    g_hash_table_unref(call->given);
    filter_clear(&call->filter);
    g_free(call->cache_folder);
    g_free(call->data_folder);
    g_free(call->config_folder);
    g_clear_pointer(&call->banks, g_array_unref);
    g_free(call);
}

const char *const *call_arguments(const Call *call) {
    return (const char *const *)call->arguments;
}

const char *const *call_values(const Call *call, const char *flag) {
    const GPtrArray *values = g_hash_table_lookup(call->given, flag);
    return values ? (const char *const *)values->pdata : NULL;
}

bool call_has(const Call *call, const char *flag) {
    return call_values(call, flag) != NULL;
}

const char *call_value(const Call *call, const char *flag) {
    const char *const *values = call_values(call, flag);
    return values ? values[0] : NULL;
}

bool call_number(const Call *call, const char *flag, guint64 least, guint64 most, guint64 *number,
                 GError **error) {
    const char *text = call_value(call, flag);
    if (!text || g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return true;
    return fail_usage(error,
                      "--%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                      ", not '%s'",
                      flag, least, most, text);
}

const Filter *call_filter(const Call *call) {
    return &call->filter;
}

const char *call_cache_folder(const Call *call) {
    return call->cache_folder;
}

const char *call_data_folder(const Call *call) {
    return call->data_folder;
}

const char *call_config_folder(const Call *call) {
    return call->config_folder;
}
