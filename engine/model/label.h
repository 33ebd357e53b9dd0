/* What a header may say of an item. A topic, a title, an id or a tag can give the answer away, as
 * `c/undefined` does, so every screen and page asks here, and shows no tags before the answer. */
#pragma once

#include "engine/model/item.h"

typedef struct {
    char *topic;      /* before the answer, only the subject: "c". It may be "" */
    const char *name; /* the title, or else the id; NULL before the answer */
} ItemLabel;

ItemLabel item_label(const Item *item, bool answered);
void item_label_clear(ItemLabel *label);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ItemLabel, item_label_clear)
