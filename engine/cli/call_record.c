/* Tells the learner's record which banks are in use. */
#include "engine/cli/call_record.h"

static bool use_banks(Record *record, const Index *index, GError **error) {
    g_autoptr(GPtrArray) all = index_entries(index, NULL);
    g_autofree char *shipped = call_shipped_bank(error);
    for (const Bank *bank = index_banks(index); shipped && bank->path; bank++) {
        g_autoptr(GPtrArray) entries = g_ptr_array_new();
        for (unsigned i = 0; i < all->len; i++)
            if (((const Entry *)all->pdata[i])->bank == bank)
                g_ptr_array_add(entries, all->pdata[i]);
        if (!record_use_bank(record, bank->path, shipped, entries, error))
            return false;
    }
    return shipped != NULL;
}

Record *call_record(const Call *call, const Index *index, GError **error) {
    g_autoptr(Record) record = record_open(call_data_folder(call), error);
    return record && use_banks(record, index, error) ? g_steal_pointer(&record) : NULL;
}

static Judge *open_judge(const void *call, bool shows_progress, GError **error) {
    return call_judge(call, shows_progress, error);
}

JudgeMaker call_judge_maker(const Call *call) {
    return (JudgeMaker){open_judge, call};
}
