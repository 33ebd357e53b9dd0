/* What is settled before a quiz starts. */
#include "engine/cli/call_quiz.h"

#include "engine/base/text.h"
#include "engine/learner/scope.h"
#include "engine/model/kinds.h"
#include "engine/tui/plain/prompt.h"

#include <unistd.h>

static unsigned name_written(const GPtrArray *entries) {
    g_autoptr(GString) ids = g_string_new(NULL);
    unsigned count = 0;
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (kind_rules(entry->kind)->is_written)
            g_string_append_printf(ids, "%s%s", count++ ? ", " : "", entry->id);
    }
    if (count)
        fprintf(stderr, "Left out, since only a person can mark it: %s\n", ids->str);
    return count;
}

bool call_has_questions(const Call *call, const Index *index, GError **error) {
    const Filter *filter = call_filter(call);
    for (GStrv id = filter->ids; id && *id; id++)
        if (!index_find(index, *id, error))
            return false;
    g_autoptr(GPtrArray) entries = index_entries(index, filter);
    if (entries->len)
        return name_written(entries) < entries->len ||
               fail(error, "no other question matches, so there is nothing to ask");
    call_explain_filters(call, index);
    call_mention_faults(index);
    return filter_is_empty(filter)
               ? fail(error, "there are no questions in %s", call_bank(call))
               : fail(error, "no question passes those filters; 'runkey list' shows them all");
}

static void offer_scopes(const GPtrArray *choices) {
    say(BOLD(PLAIN), "What are you studying?");
    for (unsigned i = 0; i < choices->len; i++) {
        const ScopeChoice *choice = choices->pdata[i];
        say(STYLE(PLAIN), "%u. %s (%u questions)", i + 1, choice->name, choice->questions);
    }
    say(STYLE(FAINT), "Type a number, or press Enter for %s. 'runkey goals' changes it later.",
        ((const ScopeChoice *)choices->pdata[0])->name);
}

static bool ask_scope(Record *record, const Index *index, GError **error) {
    g_autoptr(GPtrArray) choices = scope_choices(index);
    offer_scopes(choices);
    for (;;) {
        g_autofree char *reply = dialogue_read_line(&(Dialogue){0}, NULL, "", error);
        if (!reply || text_index((const char *[]){"q", ":quit", NULL}, g_strstrip(reply)) >= 0)
            return false;
        guint64 number = 1;
        const char *name = reply;
        if (!*reply || g_ascii_string_to_unsigned(reply, 10, 1, choices->len, &number, NULL))
            name = ((const ScopeChoice *)choices->pdata[number - 1])->name;
        g_autoptr(GError) refusal = NULL;
        if (scope_save(record, index, (const char *[]){name, NULL}, &refusal))
            return true;
        say(STYLE(PLAIN), "That was not saved: %s", refusal->message);
    }
}

bool ask_scope_once(Record *record, const Index *index, const QuizSettings *settings,
                    GError **error) {
    Goals goals;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !quiz_follows_scope(settings))
        return true;
    return record_goals(record, &goals, error) &&
           (!scope_is_unset(index, &goals) || ask_scope(record, index, error));
}
