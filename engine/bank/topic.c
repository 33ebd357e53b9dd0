/* Reads a folder's topic.yaml. */
#include "engine/bank/form.h"

static void read_prerequisites(Reader *reader, const Node *node, const Field *field, void *slot) {
    Topic *topic = slot;
    topic->prerequisites_at = node->at;
    read_labels(reader, node, field, &topic->prerequisites);
}

const Form topic_form = {
    .name = "topic",
    .what = "a topic",
    .fields =
        (const Field[]){
            {"title", read_text, "The topic's name in words.", .offset = offsetof(Topic, title)},
            {"prerequisites", read_prerequisites,
             "Topics to learn first, each as its folder from the top of the bank.", .offset = 0,
             .shape = "texts"},
            {"notes", read_text, "What to know, as Markdown.", .offset = offsetof(Topic, notes)},
            {"traps", read_texts, "Common mistakes.", .offset = offsetof(Topic, traps)},
            {"card", read_text, "A short summary, for revision.", .offset = offsetof(Topic, card)},
            {0},
        },
};

Topic *bank_load_topic(const char *path, const char *name, Diagnostics *diagnostics) {
    g_autoptr(Topic) topic = g_new0(Topic, 1);
    topic->name = g_strdup(name);
    topic->file = g_strdup(path);
    return form_load(path, &topic_form, topic, diagnostics) ? g_steal_pointer(&topic) : NULL;
}
