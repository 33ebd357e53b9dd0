/* Chooses the banks that a command line means, and names them. */
#include "engine/bank/files.h"
#include "engine/base/output.h"
#include "engine/cli/call.h"
#include "runner/regex.h"

#define SHIPPED "shipped"
#define MINE "mine"

/* Beside the program in a build tree, and under its prefix once installed. */
char *call_shipped_bank(GError **error) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", error);
    if (!program)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *beside = g_build_filename(folder, "questions", NULL);
    if (g_file_test(beside, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&beside);
    return g_canonicalize_filename("../share/runkey/questions", folder);
}

char *call_personal_bank(const Call *call) {
    return g_build_filename(call->data_folder, "questions", NULL);
}

const Bank *call_banks(const Call *call) {
    return &g_array_index(call->banks, Bank, 0);
}

const char *call_bank(const Call *call) {
    return call_banks(call)->path;
}

/* ---- Adding one ----------------------------------------------------------------------------- */

static bool is_same_place(const char *a, const char *b) {
    g_autofree char *real_a = path_resolve(a), *real_b = path_resolve(b);
    return g_str_equal(real_a, real_b);
}

static bool is_taken(const Call *call, const char *name) {
    for (const Bank *bank = call_banks(call); bank->path; bank++)
        if (g_str_equal(bank->name, name))
            return true;
    return g_str_equal(name, SHIPPED) || g_str_equal(name, MINE);
}

/* "notes/Week 3.yaml" gives "Week-3", and a second bank of that name gets "Week-3-2". */
static char *name_after_path(const Call *call, const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *last = g_filename_display_basename(absolute);
    g_autofree char *stem = regex_substitute("\\.ya?ml$", last, "");
    g_autofree char *word = regex_substitute(REGEX_UNICODE "[^\\w.]+", stem, "-");
    char *name = g_strdup(word);
    for (unsigned number = 2; is_taken(call, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%u", word, number);
    }
    return name;
}

/* A file in two banks would have two names, so one bank may not lie within another. */
static bool add_bank(Call *call, const char *path, const char *shipped, GError **error) {
    for (const Bank *other = call_banks(call); other->path; other++) {
        if (is_same_place(other->path, path))
            return true;
        bool is_inner = bank_holding((Bank[]){*other, {0}}, path);
        if (is_inner || bank_holding((Bank[]){{.path = (char *)path}, {0}}, other->path))
            return fail_usage(error, "the bank %s lies within the bank %s, so give only one",
                              is_inner ? path : other->path, is_inner ? other->path : path);
    }
    g_autofree char *personal = call_personal_bank(call);
    Bank bank = {.path = g_strdup(path), .is_personal = is_same_place(path, personal)};
    bank.name = bank.is_personal               ? g_strdup(MINE)
                : is_same_place(path, shipped) ? g_strdup(SHIPPED)
                                               : name_after_path(call, path);
    g_array_append_val(call->banks, bank);
    return true;
}

/* ---- Choosing them -------------------------------------------------------------------------- */

/* An empty --bank is most likely a script's unset variable, so it is refused. */
static bool add_named(Call *call, const char *shipped, GError **error) {
    g_autofree char *personal = call_personal_bank(call);
    for (const char *const *given = call_values(call, "bank"); given && *given; given++) {
        if (!**given)
            return fail_usage(error, "--bank was given an empty value");
        const char *path = g_file_test(*given, G_FILE_TEST_EXISTS) ? *given
                           : g_str_equal(*given, SHIPPED)          ? shipped
                           : g_str_equal(*given, MINE)             ? personal
                                                                   : *given;
        if (!add_bank(call, path, shipped, error))
            return false;
    }
    return !call_has(call, "mine") || add_bank(call, personal, shipped, error);
}

/* Only a learner uses --mistakes, --bookmarked or --due, so they include the personal bank too. */
static bool takes_personal(const Call *call, const Command *command) {
    return command->audience == FOR_LEARNERS || command->takes & TAKES_PERSONAL ||
           call_has(call, "mistakes") || call_has(call, "bookmarked") || call_has(call, "due");
}

/* Commands for instructors and CI leave the personal bank out, unless given a file of it. */
static bool add_usual(Call *call, const Command *command, const char *shipped, GError **error) {
    const char *variable = g_getenv("RUNKEY_BANK"), *file = *call->arguments;
    if (variable && *variable)
        return add_bank(call, variable, shipped, error);
    g_autofree char *personal = call_personal_bank(call);
    bool wanted = takes_personal(call, command);
    if (!wanted && file && g_file_test(file, G_FILE_TEST_EXISTS) &&
        bank_holding((Bank[]){{.path = personal}, {0}}, file))
        return add_bank(call, personal, shipped, error);
    add_bank(call, shipped, shipped, NULL);
    if (wanted && g_file_test(personal, G_FILE_TEST_IS_DIR))
        add_bank(call, personal, shipped, NULL);
    if (call->banks->len > 1)
        g_array_index(call->banks, Bank, 1).is_extra = true;
    return true;
}

bool call_choose_banks(Call *call, const Command *command, GError **error) {
    call->banks = g_array_new(true, true, sizeof(Bank));
    g_array_set_clear_func(call->banks, (GDestroyNotify)bank_clear);
    g_autofree char *shipped = call_shipped_bank(error);
    return shipped && add_named(call, shipped, error) &&
           (call->banks->len > 0 || add_usual(call, command, shipped, error));
}
