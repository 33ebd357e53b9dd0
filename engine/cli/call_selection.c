#include "engine/cli/call_selection.h"

#include "engine/cli/call_record.h"

QuizSettings call_quiz_settings(const Call *call) {
    return (QuizSettings){.filter = call_filter(call),
                          .mistakes = call_has(call, "mistakes"),
                          .bookmarked = call_has(call, "bookmarked"),
                          .due = call_has(call, "due")};
}

static GPtrArray *from_record(const Call *call, const Index *index, GError **error) {
    QuizSettings settings = call_quiz_settings(call);
    g_autoptr(Record) record = call_record(call, index, error);
    History *history = history_new();
    Goals goals;
    bool is_read =
        record && record_goals(record, &goals, error) && history_catch_up(history, record, error);
    GPtrArray *entries =
        is_read ? agenda_select(&settings, index, history, &goals, moment_day(moment_now())) : NULL;
    history_free(history);
    return entries;
}

const Filter *call_selection(const Call *call, const Index *index, Filter *own, GError **error) {
    QuizSettings settings = call_quiz_settings(call);
    if (!settings.mistakes && !settings.bookmarked && !settings.due)
        return settings.filter;
    g_autoptr(GPtrArray) entries = from_record(call, index, error);
    if (!entries)
        return NULL;
    own->among = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < entries->len; i++)
        g_hash_table_add(own->among, entries->pdata[i]);
    return own;
}

void call_explain_selection(const Call *call, const Index *index, const Filter *selection) {
    call_explain_filters(call, index);
    if (!selection->among || g_hash_table_size(selection->among))
        return;
    QuizSettings settings = call_quiz_settings(call);
    const char *where = filter_is_empty(settings.filter) ? "" : " with those filters";
    if (settings.mistakes)
        fprintf(stderr, "You have no mistakes left%s.\n", where);
    if (settings.bookmarked)
        fprintf(stderr, "You have no bookmarks%s.\n", where);
    if (settings.due)
        fprintf(stderr, "No review is due today%s.\n", where);
}
