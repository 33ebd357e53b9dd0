/* The log of regrading decisions: its file, and what it means for each item. */
#include "engine/class/decisions.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/class/stored_json.h"
#include "engine/model/kinds.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { FORMAT = 2 };

const char *const remedy_names[] = {"accept",  "all",  "drop",   "undo", "withdraw",
                                    "replace", "mark", "revert", NULL};

void decision_free(Decision *decision) {
    g_free(decision->id);
    g_free(decision->variant);
    g_strfreev(decision->answers);
    g_free(decision->student);
    g_free(decision->reason);
    g_free(decision->time);
    g_free(decision);
}

/* ---- What they mean ------------------------------------------------------------------------- */

static bool decision_covers(const Decision *decision, const Item *item) {
    return g_str_equal(decision->id, item->id) &&
           (!decision->variant || g_strcmp0(decision->variant, item->variant) == 0);
}

/* The item's choices that are among its answers, as bit i for choice i. */
static guint32 decision_choices(const Decision *decision, const Item *item) {
    guint32 chosen = 0;
    for (unsigned i = 0; i < item->choices->len; i++)
        if (text_index((const char *const *)decision->answers,
                       ((const Choice *)item->choices->pdata[i])->text) >= 0)
            chosen |= 1U << i;
    return chosen;
}

bool number_is_within(const char *number, const char *answer) {
    g_auto(GStrv) ends = g_strsplit(answer, " to ", 2);
    const char *low = ends[0], *high = low && ends[1] ? ends[1] : low;
    if (!low || !decimal_is_valid(low) || !decimal_is_valid(high))
        return false;
    return decimal_compare(low, number ? number : low) <= 0 &&
           decimal_compare(number ? number : low, high) <= 0;
}

static bool is_same_answer(const Item *item, const char *a, const char *b) {
    if (kind_rules(item->kind)->is_number && decimal_is_valid(b))
        return number_is_within(b, a);
    return item_answers_equal(item, a, b);
}

static bool decision_accepts(const Decision *decision, const Item *item, const char *response,
                             guint32 chosen) {
    if (kind_rules(item->kind)->takes_several)
        return chosen == decision_choices(decision, item) &&
               (unsigned)__builtin_popcount(chosen) == g_strv_length(decision->answers);
    if (kind_rules(item->kind)->has_choices)
        return (chosen & decision_choices(decision, item)) != 0;
    for (GStrv answer = decision->answers; *answer; answer++)
        if (is_same_answer(item, *answer, response))
            return true;
    return false;
}

bool ruling_accepts(const Ruling *ruling, const Item *item, const char *response, guint32 chosen) {
    for (unsigned i = 0; i < ruling->accepts->len; i++)
        if (decision_accepts(ruling->accepts->pdata[i], item, response, chosen))
            return true;
    return false;
}

static void add_answer(GPtrArray *answers, char *taken) {
    if (g_ptr_array_find_with_equal_func(answers, taken, g_str_equal, NULL))
        g_free(taken);
    else
        g_ptr_array_add(answers, taken);
}

static void add_accepted(GPtrArray *answers, const Decision *decision, const Item *item) {
    guint32 chosen = decision_choices(decision, item);
    if (kind_rules(item->kind)->takes_several) {
        if (decision_accepts(decision, item, NULL, chosen))
            add_answer(answers, chosen ? item_write_letters(chosen) : g_strdup(NO_CHOICE));
        return;
    }
    for (unsigned i = 0; i < item->choices->len; i++)
        if (chosen & 1U << i)
            add_answer(answers, item_write_letters(1U << i));
    for (GStrv answer = decision->answers; !item->choices->len && *answer; answer++)
        add_answer(answers, g_strdup(*answer));
}

char *ruling_key(const Ruling *ruling, const Item *item) {
    g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func(g_free);
    if (!ruling->withdrawn)
        add_answer(answers, item_key(item));
    for (unsigned i = 0; i < ruling->accepts->len; i++)
        add_accepted(answers, ruling->accepts->pdata[i], item);
    if (!answers->len)
        return g_strdup("no answer is right");
    g_ptr_array_add(answers, NULL);
    return g_strjoinv(" or ", (GStrv)answers->pdata);
}

static void apply(Ruling *ruling, Decision *decision) {
    Remedy remedy = decision->remedy;
    if (remedy == REMEDY_MARK) {
        g_hash_table_insert(ruling->marks, decision->student, decision);
        return;
    }
    if (remedy == REMEDY_UNDO || remedy == REMEDY_REPLACE) {
        g_ptr_array_set_size(ruling->accepts, 0);
        ruling->withdrawn = remedy == REMEDY_REPLACE;
    }
    if (remedy == REMEDY_ACCEPT || remedy == REMEDY_REPLACE)
        g_ptr_array_add(ruling->accepts, decision);
    else if (remedy == REMEDY_WITHDRAW)
        ruling->withdrawn = true;
    else {
        ruling->dropped = remedy == REMEDY_DROP;
        ruling->to_all = remedy == REMEDY_ALL;
    }
    if (remedy == REMEDY_UNDO)
        g_ptr_array_set_size(ruling->on_key, 0);
    else
        g_ptr_array_add(ruling->on_key, decision);
}

bool *decisions_standing(const GPtrArray *decisions) {
    bool *standing = g_new(bool, decisions->len);
    for (unsigned i = 0; i < decisions->len; i++)
        standing[i] = true;
    for (unsigned i = decisions->len; i--;) {
        const Decision *decision = decisions->pdata[i];
        if (decision->reverts && standing[i])
            standing[decision->reverts - 1] = false;
    }
    return standing;
}

static void ruling_clear(void *data) {
    Ruling *ruling = data;
    g_ptr_array_unref(ruling->accepts);
    g_ptr_array_unref(ruling->on_key);
    g_hash_table_unref(ruling->marks);
}

GArray *decisions_rule(const GPtrArray *decisions, const Draw *draw) {
    g_autofree bool *standing = decisions_standing(decisions);
    GArray *rulings = g_array_new(false, false, sizeof(Ruling));
    g_array_set_clear_func(rulings, ruling_clear);
    for (unsigned item = 0; item < draw->items->len; item++) {
        Ruling ruling = {.accepts = g_ptr_array_new(),
                         .on_key = g_ptr_array_new(),
                         .marks = g_hash_table_new(g_str_hash, g_str_equal)};
        for (unsigned i = 0; i < decisions->len; i++) {
            Decision *decision = decisions->pdata[i];
            if (standing[i] && !decision->reverts &&
                decision_covers(decision, draw->items->pdata[item]))
                apply(&ruling, decision);
        }
        g_array_append_val(rulings, ruling);
    }
    return rulings;
}

/* ---- The file ------------------------------------------------------------------------------- */

static GStrv read_answers(const json_t *list) {
    g_auto(GStrv) answers = g_new0(char *, json_array_size(list) + 1);
    for (size_t i = 0; i < json_array_size(list); i++) {
        answers[i] = g_strdup(json_string_value(json_array_get(list, i)));
        if (!answers[i])
            return NULL;
    }
    return json_is_array(list) ? g_steal_pointer(&answers) : NULL;
}

/* It has the members that its remedy needs, and no others. */
static bool is_whole(const Decision *decision) {
    Remedy remedy = decision->remedy;
    return !!decision->answers == (remedy == REMEDY_ACCEPT || remedy == REMEDY_REPLACE) &&
           !!decision->student == (remedy == REMEDY_MARK) &&
           !!decision->reverts == (remedy == REMEDY_REVERT);
}

static Decision *read_decision(json_t *json, size_t earlier) {
    const char *remedy, *id, *time, *variant = NULL, *reason = NULL, *student = NULL, *marks = "";
    json_t *answers = NULL;
    json_int_t reverts = 0;
    if (json_unpack(json, "{s:s, s:s, s?s, s?o, s?s, s?s, s?I, s?s, s:s !}", "action", &remedy,
                    "id", &id, "variant", &variant, "answers", &answers, "student", &student,
                    "marks", &marks, "reverts", &reverts, "reason", &reason, "time", &time) ||
        text_index(remedy_names, remedy) < 0 || (size_t)reverts > earlier)
        return NULL;
    g_autoptr(Decision) decision = g_new(Decision, 1);
    *decision = (Decision){.remedy = text_index(remedy_names, remedy),
                           .id = g_strdup(id),
                           .variant = g_strdup(variant),
                           .answers = read_answers(answers),
                           .student = g_strdup(student),
                           .reverts = reverts,
                           .reason = g_strdup(reason),
                           .time = g_strdup(time)};
    bool sound = is_whole(decision) && (!student || fraction_parse(marks, &decision->marks));
    return sound ? g_steal_pointer(&decision) : NULL;
}

static bool read_decisions(const json_t *list, GPtrArray *decisions) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        Decision *decision = read_decision(json_array_get(list, i), i);
        if (!decision)
            return false;
        g_ptr_array_add(decisions, decision);
    }
    return json_is_array(list);
}

GPtrArray *decisions_load(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, DECISIONS_FILE, NULL);
    g_autoptr(GPtrArray) decisions = g_ptr_array_new_with_free_func((GDestroyNotify)decision_free);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&decisions);
    json_auto_t *json = stored_json_load(path, FORMAT, error);
    if (!json)
        return NULL;
    if (read_decisions(json_object_get(json, "decisions"), decisions))
        return g_steal_pointer(&decisions);
    stored_json_damaged(path, "a decision cannot be read", error);
    return NULL;
}

static json_t *decision_to_json(const Decision *decision) {
    json_t *answers = decision->answers ? texts_to_json(decision->answers) : NULL;
    g_autofree char *marks = decision->student ? fraction_exact(decision->marks) : NULL;
    return json_pack("{s:s, s:s, s:s*, s:o*, s:s*, s:s*, s:o*, s:s*, s:s}", "action",
                     remedy_names[decision->remedy], "id", decision->id, "variant",
                     decision->variant, "answers", answers, "student", decision->student, "marks",
                     marks, "reverts", decision->reverts ? json_integer(decision->reverts) : NULL,
                     "reason", decision->reason, "time", decision->time);
}

static unsigned append(const char *folder, const Decision *decision, GError **error) {
    g_autoptr(GPtrArray) decisions = decisions_load(folder, error);
    if (!decisions)
        return 0;
    json_t *list = json_array();
    for (unsigned i = 0; i < decisions->len; i++)
        json_array_append_new(list, decision_to_json(decisions->pdata[i]));
    json_array_append_new(list, decision_to_json(decision));
    json_auto_t *json = json_pack("{s:i, s:o}", "format", FORMAT, "decisions", list);
    g_autofree char *dump = json_dumps(json, JSON_INDENT(2));
    g_autoptr(GString) text = g_string_append_c(g_string_new(dump), '\n');
    g_autofree char *path = g_build_filename(folder, DECISIONS_FILE, NULL);
    return output_file(path, text, true, error) ? decisions->len + 1 : 0;
}

/* The lock is on the folder, since each write replaces the file. */
unsigned decisions_add(const char *folder, const Decision *decision, GError **error) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    unsigned number = 0;
    if (lock < 0 || flock(lock, LOCK_EX) != 0)
        fail(error, "cannot lock %s: %s", folder, g_strerror(errno));
    else
        number = append(folder, decision, error);
    if (lock >= 0)
        close(lock);
    return number;
}
