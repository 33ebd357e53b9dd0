/* Making, copying and shuffling items. */
#include "engine/model/item.h"

#include "engine/model/exercise.h"
#include "engine/model/item_texts.h"

const ItemText item_texts[] = {
    {"id", offsetof(Item, id)},
    {"title", offsetof(Item, title)},
    {"topic", offsetof(Item, topic)},
    {"variant", offsetof(Item, variant)},
    {"source", offsetof(Item, source)},
    {"source_url", offsetof(Item, source_url)},
    {"whole", offsetof(Item, whole)},
    {"stem", offsetof(Item, stem)},
    {"prompt", offsetof(Item, prompt)},
    {"language", offsetof(Item, language)},
    {"code", offsetof(Item, code)},
    {"input", offsetof(Item, input)},
    {"holds_for", offsetof(Item, holds_for)},
    {"hint", offsetof(Item, hint)},
    {"answer", offsetof(Item, answer)},
    {"accept", offsetof(Item, accept)},
    {"explanation", offsetof(Item, explanation)},
    {"disputed", offsetof(Item, disputed)},
    {"model", offsetof(Item, model)},
    {"rubric", offsetof(Item, rubric)},
    {NULL, 0},
};

static void choice_free(void *data) {
    Choice *choice = data;
    g_free(choice->text);
    g_free(choice->value);
    g_free(choice->why);
    g_free(choice->mutant);
    g_free(choice);
}

static void *choice_copy(const void *original, G_GNUC_UNUSED void *data) {
    const Choice *choice = original;
    Choice *copy = g_memdup2(choice, sizeof *choice);
    copy->text = g_strdup(choice->text);
    copy->value = g_strdup(choice->value);
    copy->mutant = g_strdup(choice->mutant);
    copy->why = g_strdup(choice->why);
    return copy;
}

static void range_free(void *data) {
    Range *range = data;
    g_free(range->low);
    g_free(range->high);
    g_free(range);
}

static void *range_copy(const void *original, G_GNUC_UNUSED void *data) {
    const Range *range = original;
    Range *copy = g_new(Range, 1);
    *copy = (Range){g_strdup(range->low), g_strdup(range->high)};
    return copy;
}

Item *item_new(void) {
    Item *item = g_new0(Item, 1);
    item->difficulty = DIFFICULTY_MEDIUM;
    item->marks = fraction_of(1, 1);
    item->choices = g_ptr_array_new_with_free_func(choice_free);
    item->ranges = g_ptr_array_new_with_free_func(range_free);
    return item;
}

Item *item_copy(const Item *item) {
    Item *copy = g_memdup2(item, sizeof *item);
    for (const ItemText *text = item_texts; text->name; text++)
        ITEM_TEXT(copy, text) = g_strdup(ITEM_TEXT(item, text));
    copy->evidence = evidence_copy(item->evidence);
    copy->program = members_copy(&program_layout, item->program, NULL);
    copy->solver = members_copy(&program_layout, item->solver, NULL);
    copy->exercise = members_copy(&exercise_layout, item->exercise, NULL);
    copy->files = g_strdupv(item->files);
    copy->tags = g_strdupv(item->tags);
    copy->accepted = g_strdupv(item->accepted);
    copy->choices = g_ptr_array_copy(item->choices, choice_copy, NULL);
    copy->ranges = g_ptr_array_copy(item->ranges, range_copy, NULL);
    return copy;
}

void item_free(Item *item) {
    if (!item)
        return;
    for (const ItemText *text = item_texts; text->name; text++)
        g_free(ITEM_TEXT(item, text));
    evidence_free(item->evidence);
    program_free(item->program);
    program_free(item->solver);
    exercise_free(item->exercise);
    g_strfreev(item->files);
    g_strfreev(item->tags);
    g_strfreev(item->accepted);
    g_ptr_array_unref(item->choices);
    g_ptr_array_unref(item->ranges);
    g_free(item);
}

void item_shuffle(Item *item, Random *random) {
    if (item->fixed_order)
        return;
    Choice **choices = (Choice **)item->choices->pdata;
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    for (unsigned i = 0; i < item->choices->len; i++)
        if (!choices[i]->pinned)
            g_ptr_array_add(loose, choices[i]);
    random_shuffle(random, loose);
    for (unsigned i = 0, next = 0; i < item->choices->len; i++)
        if (!choices[i]->pinned)
            choices[i] = loose->pdata[next++];
}
