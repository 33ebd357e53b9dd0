/* What a picture shows of a state, and how each part is drawn. An entity, or node, is a frame,
 * block or variable, as runner/trace/recording.h describes them. */
#pragma once

#include "runner/json.h"

#include "engine/learner/picture/drawing.h"
#include "engine/report/lines.h"

typedef struct {
    GPtrArray *frames, *blocks; /* those that are shown */
    GHashTable *nodes;          /* by id, all that is shown */
    GHashTable *owners;         /* by node, its frame or block */
    GHashTable *targets;        /* the nodes at which arrows end */
} Scene;

Scene scene_new(const json_t *state, int height);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

const json_t *scene_find(const Scene *scene, const char *id);          /* NULL if it is not shown */
const json_t *scene_target(const Scene *scene, const json_t *pointer); /* likewise */
bool scene_is_target(const Scene *scene, const json_t *node);

const char *entity_name(const json_t *node);    /* of a frame too; never NULL */
const json_t *entity_parts(const json_t *node); /* its members or variables; or NULL */
bool entity_is_array(const json_t *node);

/* ---- values.c ------------------------------------------------------------------------------- */

/* A value on one line. A terse one has no names for its members. */
Drawing *draw_value(const Scene *scene, const json_t *node, bool terse);
/* Named variables, one under another. */
Drawing *draw_variables(const Scene *scene, const json_t *variables, int width);
/* The members of an array or structure, on as many rows as they need. */
Drawing *draw_members(const Scene *scene, const json_t *node, int width);
void mark_head(Drawing *drawing, const Scene *scene, const json_t *node, Rectangle area,
               unsigned ways);

/* ---- blocks.c and heap.c -------------------------------------------------------------------- */

Drawing *draw_block(const Scene *scene, const json_t *block, int width, bool terse);
Drawing *draw_heap(const Scene *scene, int width, int height);
