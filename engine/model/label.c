#include "engine/model/label.h"

#include <string.h>

/* The subject is the top folder. One with no folder below it is itself the topic, and may tell. */
ItemLabel item_label(const Item *item, bool answered) {
    const char *topic = item->topic ? item->topic : "", *slash = strchr(topic, '/');
    if (answered)
        return (ItemLabel){g_strdup(topic), item->title ? item->title : item->id};
    return (ItemLabel){g_strndup(topic, slash ? slash - topic : 0), NULL};
}

void item_label_clear(ItemLabel *label) {
    g_clear_pointer(&label->topic, g_free);
}
