/* Chooses the frames and blocks to show, and finds what points at what. */
#include "engine/learner/picture/scene.h"

enum { OUTER_FRAMES = 2, INNER_FRAMES = 2, FEWEST_FOLDED = 2, MOST_BLOCKS = 100 };

const char *entity_name(const json_t *node) {
    const char *name = json_text(node, json_object_get(node, "function") ? "function" : "name");
    return name ? name : "";
}

const json_t *entity_parts(const json_t *node) {
    const json_t *members = json_object_get(node, "members");
    return members ? members : json_object_get(node, "variables");
}

bool entity_is_array(const json_t *node) {
    const char *name = entity_name(json_array_get(entity_parts(node), 0));
    return name[0] == '[' && g_ascii_isdigit(name[1]);
}

const json_t *scene_find(const Scene *scene, const char *id) {
    return id ? g_hash_table_lookup(scene->nodes, id) : NULL;
}

const json_t *scene_target(const Scene *scene, const json_t *pointer) {
    return scene_find(scene, json_text(pointer, "target"));
}

bool scene_is_target(const Scene *scene, const json_t *node) {
    return g_hash_table_contains(scene->targets, node);
}

/* ---- What is shown -------------------------------------------------------------------------- */

static void gather_targets(GHashTable *ids, const json_t *node) {
    static const char *const keys[] = {"target", "access_link"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_text(node, keys[i]))
            g_hash_table_add(ids, (char *)json_text(node, keys[i]));
    for (size_t i = 0; i < json_array_size(entity_parts(node)); i++)
        gather_targets(ids, json_array_get(entity_parts(node), i));
}

/* Whether a part of it has just changed, or has one of these ids, which may be NULL. */
static bool matters(const json_t *node, GHashTable *ids) {
    const char *id = json_text(node, "id");
    bool found = json_flag(node, "changed") || (id && ids && g_hash_table_contains(ids, id));
    for (size_t i = 0; !found && i < json_array_size(entity_parts(node)); i++)
        found = matters(json_array_get(entity_parts(node), i), ids);
    return found;
}

static int rows_of(const json_t *frame) {
    return 1 + (int)json_array_size(entity_parts(frame)) + 2 * !!json_text(frame, "access_link");
}

/* The calls in the middle of a deep stack are hidden, except those that the running call points
 * into. */
static void choose_frames(Scene *scene, const json_t *frames, int height) {
    size_t count = json_array_size(frames), inner = count;
    for (size_t i = 0; i < OUTER_FRAMES; i++)
        height -= rows_of(json_array_get(frames, i));
    while (inner > OUTER_FRAMES && ((height -= rows_of(json_array_get(frames, inner - 1))) > 0 ||
                                    count - inner < INNER_FRAMES))
        inner--;
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    gather_targets(ids, json_array_get(frames, count - 1));
    for (size_t i = 0; i < count; i++) {
        json_t *frame = json_array_get(frames, i);
        if (i < OUTER_FRAMES || i >= inner || inner < OUTER_FRAMES + FEWEST_FOLDED ||
            matters(frame, ids))
            g_ptr_array_add(scene->frames, frame);
    }
}

static void index_parts(GHashTable *owners, const json_t *node, json_t *block) {
    if (json_text(node, "id"))
        g_hash_table_insert(owners, (char *)json_text(node, "id"), block);
    for (size_t i = 0; i < json_array_size(entity_parts(node)); i++)
        index_parts(owners, json_array_get(entity_parts(node), i), block);
}

/* Queues the blocks that a node points at, while there is room for them. */
static void reach(GPtrArray *queue, GHashTable *chosen, GHashTable *owners, const json_t *node) {
    const char *target = json_text(node, "target");
    json_t *block = target ? g_hash_table_lookup(owners, target) : NULL;
    if (block && g_hash_table_size(chosen) < MOST_BLOCKS && g_hash_table_add(chosen, block))
        g_ptr_array_add(queue, block);
    for (size_t i = 0; i < json_array_size(entity_parts(node)); i++)
        reach(queue, chosen, owners, json_array_get(entity_parts(node), i));
}

/* Of a large heap, the blocks nearest to the variables are shown, and those that have changed. A
 * freed block is shown only while something points at it. */
static void choose_blocks(Scene *scene, const json_t *heap, const json_t *statics) {
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_copy(scene->frames, NULL, NULL);
    for (size_t i = 0; i < json_array_size(heap); i++)
        index_parts(owners, json_array_get(heap, i), json_array_get(heap, i));
    for (size_t i = 0; i < json_array_size(statics); i++)
        g_ptr_array_add(queue, json_array_get(statics, i));
    for (unsigned i = 0; i < queue->len; i++)
        reach(queue, chosen, owners, queue->pdata[i]);
    for (size_t i = 0; i < json_array_size(heap); i++) {
        json_t *block = json_array_get(heap, i);
        unsigned count = g_hash_table_size(chosen);
        if ((count < MOST_BLOCKS && !json_flag(block, "freed")) ||
            (count < 2 * MOST_BLOCKS && matters(block, NULL)))
            g_hash_table_add(chosen, block);
        if (g_hash_table_contains(chosen, block))
            g_ptr_array_add(scene->blocks, block);
    }
}

static void add_node(Scene *scene, json_t *node, json_t *owner) {
    if (json_text(node, "id"))
        g_hash_table_insert(scene->nodes, (char *)json_text(node, "id"), node);
    g_hash_table_insert(scene->owners, node, owner);
    for (size_t i = 0; i < json_array_size(entity_parts(node)); i++)
        add_node(scene, json_array_get(entity_parts(node), i), owner);
}

static void find_targets(Scene *scene) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, scene->nodes);
    for (void *node; g_hash_table_iter_next(&each, NULL, &node);) {
        const json_t *target = scene_target(scene, node);
        target = target ? target : scene_find(scene, json_text(node, "access_link"));
        if (target)
            g_hash_table_add(scene->targets, (json_t *)target);
    }
}

Scene scene_new(const json_t *state, int height) {
    Scene scene = {g_ptr_array_new(), g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal),
                   g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    const json_t *statics = json_object_get(state, "statics");
    choose_frames(&scene, json_object_get(state, "frames"),
                  height - (int)json_array_size(statics) - 1);
    choose_blocks(&scene, json_object_get(state, "heap"), statics);
    for (size_t i = 0; i < json_array_size(statics); i++)
        add_node(&scene, json_array_get(statics, i), NULL);
    for (unsigned i = 0; i < scene.frames->len; i++)
        add_node(&scene, scene.frames->pdata[i], scene.frames->pdata[i]);
    for (unsigned i = 0; i < scene.blocks->len; i++)
        add_node(&scene, scene.blocks->pdata[i], scene.blocks->pdata[i]);
    find_targets(&scene);
    return scene;
}

void scene_clear(Scene *scene) {
    g_ptr_array_unref(scene->frames);
    g_ptr_array_unref(scene->blocks);
    g_hash_table_unref(scene->nodes);
    g_hash_table_unref(scene->owners);
    g_hash_table_unref(scene->targets);
}
