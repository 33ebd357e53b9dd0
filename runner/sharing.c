#include "runner/sharing.h"

#include "runner/runner.h"

static GMutex lock;
static json_int_t shared;
static json_t *alone;

void sharing_count(const char *why_alone) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    if (!why_alone) {
        shared++;
        return;
    }
    if (!alone)
        alone = json_object();
    json_int_t count = json_integer_value(json_object_get(alone, why_alone));
    json_object_set_new(alone, why_alone, json_integer(count + 1));
}

json_t *sharing_to_json(void) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    return json_pack("{sI so}", "shared", shared, "alone",
                     alone ? json_deep_copy(alone) : json_object());
}
