/* Takes the steps of hidden code out of a recording. It works on the written form that recording.h
 * describes, so it serves every language. */
#include "runner/trace/hiding.h"

#include "runner/json.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    ShownLine shown;
    const void *data;
    GString *text;
    json_t *set, *dropped; /* by id: what has changed since the last step that was written */
    json_t *live;          /* the ids that the written steps have set */
    bool in_hiding;        /* the latest step was hidden */
    bool any_hidden;
} Hider;

static void write_line(Hider *hider, const json_t *line) {
    char *text = json_dumps(line, JSON_COMPACT);
    g_string_append_c(g_string_append(hider->text, text ? text : ""), '\n');
    free(text);
}

/* Returns false if the line is hidden. */
static bool renumber(const Hider *hider, json_t *owner) {
    unsigned line = hider->shown(hider->data, json_integer_value(json_object_get(owner, "line")));
    if (line)
        json_object_set_new(owner, "line", json_integer(line));
    else
        json_object_del(owner, "line");
    return line > 0;
}

static void gather_changes(Hider *hider, const json_t *step) {
    size_t i;
    const char *id;
    json_t *each;
    json_array_foreach(json_object_get(step, "drop"), i, each) {
        id = json_is_string(each) ? json_string_value(each) : "";
        json_object_del(hider->set, id);
        if (json_object_del(hider->live, id) == 0)
            json_object_set(hider->dropped, id, each);
    }
    json_object_foreach(json_object_get(step, "set"), id, each) {
        renumber(hider, each);
        json_object_set(hider->set, id, each);
    }
}

static void write_step(Hider *hider, json_t *step) {
    json_t *drop = json_array(), *each;
    const char *id;
    json_object_foreach(hider->dropped, id, each) json_array_append(drop, each);
    json_object_set_new(step, "drop", drop);
    json_object_set(step, "set", hider->set);
    write_line(hider, step);
    json_object_update(hider->live, hider->set);
    json_object_clear(hider->set);
    json_object_clear(hider->dropped);
}

static void write_words(Hider *hider, const char *name, const char *words, const char *more) {
    json_auto_t *line = json_pack("{ss+}", name, words, more);
    write_line(hider, line);
}

/* A fault on a hidden line must not be blamed on the last line that is shown. */
static void take_line(Hider *hider, json_t *line) {
    bool is_step = json_object_get(line, "event");
    if (is_step) {
        gather_changes(hider, line);
        hider->in_hiding = !renumber(hider, line);
        hider->any_hidden |= hider->in_hiding;
    }
    if (hider->in_hiding && json_text(line, "fault"))
        write_words(hider, "cut",
                    "the run continues in hidden code, which fails: ", json_text(line, "fault"));
    else if (!is_step)
        write_line(hider, line);
    else if (!hider->in_hiding)
        write_step(hider, line);
}

GBytes *recording_hide(GBytes *recording, bool crashed, ShownLine shown, const void *data) {
    json_auto_t *set = json_object();
    json_auto_t *dropped = json_object();
    json_auto_t *live = json_object();
    Hider hider = {shown, data, g_string_new(NULL), set, dropped, .live = live};
    size_t size;
    const char *text = g_bytes_get_data(recording, &size);
    for (const char *end; size && (end = memchr(text, '\n', size)); text = end + 1) {
        json_auto_t *line = json_loadb(text, end - text, JSON_ALLOW_NUL, NULL);
        take_line(&hider, line);
        size -= end + 1 - text;
    }
    if (hider.in_hiding && crashed)
        write_words(&hider, "cut", "the run continues in hidden code", "");
    if (hider.any_hidden)
        write_words(&hider, "note", "Hidden code also runs, but its lines are not shown as steps.",
                    "");
    return g_string_free_to_bytes(hider.text);
}
