/* The frozen record as JSON, one item or paper to a line. Reading checks every value,
 * and ignores unknown keys, so a member can be added without a new format. */
#include "engine/class/frozen.h"

#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/class/stored_json.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT = 3 };

Frozen *frozen_new(const Blueprint *blueprint, guint64 seed, Draw *draw) {
    Frozen *frozen = g_new(Frozen, 1);
    *frozen = (Frozen){.title = g_strdup(blueprint->title),
                       .instructions = g_strdup(blueprint->instructions),
                       .minutes = blueprint->minutes,
                       .seed = seed,
                       .marking = blueprint->marking,
                       .draw = draw};
    return frozen;
}

void frozen_free(Frozen *frozen) {
    if (!frozen)
        return;
    g_free(frozen->title);
    g_free(frozen->instructions);
    json_decref(frozen->roster);
    draw_free(frozen->draw);
    g_free(frozen);
}

/* ---- Writing -------------------------------------------------------------------------------- */

static json_t *fraction_to_json(Fraction fraction) {
    return text_take_to_json(fraction_exact(fraction));
}

static json_t *exam_to_json(const Frozen *frozen) {
    json_t *penalties = json_object();
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        json_object_set_new(penalties, kind_names[kind],
                            fraction_to_json(frozen->marking.penalty[kind]));
    /* As text, since a JSON integer has only 63 bits here. */
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, frozen->seed);
    return json_pack("{s:s, s:s*, s:i, s:s, s:o, s:b, s:b}", "title", frozen->title, "instructions",
                     frozen->instructions, "minutes", frozen->minutes, "seed", seed, "penalties",
                     penalties, "answer_sheets", frozen->answer_sheets, "two_sided",
                     frozen->two_sided);
}

static json_t *nth_section(const Draw *draw, unsigned i) {
    const DrawnSection *section = draw->sections->pdata[i];
    return json_pack("{s:s*, s:i, s:o*}", "title", section->title, "count", section->count, "marks",
                     section->has_marks ? fraction_to_json(section->marks) : NULL);
}

static json_t *nth_paper(const Draw *draw, unsigned i) {
    const Paper *paper = draw->papers->pdata[i];
    json_t *slots = json_array();
    for (const Slot *slot = paper->slots; slot < paper->slots + draw->length; slot++)
        json_array_append_new(slots,
                              json_pack("{s:i, s:s}", "item", slot->item, "order", slot->order));
    return json_pack("{s:s, s:s*, s:s*, s:s*, s:o}", "student", paper->student, "name", paper->name,
                     "set", paper->set, "room", paper->room, "questions", slots);
}

static void add_value(GString *text, json_t *taken) {
    g_autofree char *line = json_dumps(taken, JSON_COMPACT);
    g_string_append(text, line);
    json_decref(taken);
}

static void add_list(GString *text, const char *name, const Draw *draw, unsigned count,
                     json_t *(*nth)(const Draw *draw, unsigned i)) {
    g_string_append_printf(text, ",\n\"%s\": [", name);
    for (unsigned i = 0; i < count; i++) {
        g_string_append(text, i > 0 ? ",\n" : "\n");
        add_value(text, nth(draw, i));
    }
    g_string_append(text, "\n]");
}

static json_t *library_of(const json_t *item, const char *program) {
    return json_object_get(json_object_get(item, program), "uses");
}

/* Variants share their figures and library files, so each is stored only with the first item that
 * has it. In later ones it is `true`, for the last that was stored under its name. */
static void drop_repeats(json_t *named, json_t *stored) {
    const char *name;
    json_t *value;
    json_object_foreach(named, name, value) {
        if (json_equal(json_object_get(stored, name), value))
            json_object_set_new(named, name, json_true());
        else
            json_object_set(stored, name, value);
    }
}

static void restore_repeats(json_t *named, json_t *stored) {
    const char *name;
    json_t *value;
    json_object_foreach(named, name, value) {
        if (json_is_true(value))
            json_object_set(named, name, json_object_get(stored, name));
        else
            json_object_set(stored, name, value);
    }
}

static void treat_repeats(json_t *item, void (*treat)(json_t *, json_t *), json_t *stored) {
    treat(json_object_get(item, "figures"), stored);
    treat(library_of(item, "program"), stored);
    treat(library_of(item, "solver"), stored);
}

static void add_items(GString *text, const Draw *draw) {
    json_auto_t *stored = json_object();
    g_string_append(text, ",\n\"items\": [");
    for (unsigned i = 0; i < draw->items->len; i++) {
        json_t *item = item_to_json(draw->items->pdata[i]);
        treat_repeats(item, drop_repeats, stored);
        g_string_append(text, i > 0 ? ",\n" : "\n");
        add_value(text, item);
    }
    g_string_append(text, "\n]");
}

GString *frozen_text(const Frozen *frozen) {
    const Draw *draw = frozen->draw;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "{\"format\": %d,\n\"exam\": ", FORMAT);
    add_value(text, exam_to_json(frozen));
    add_list(text, "sections", draw, draw->sections->len, nth_section);
    add_items(text, draw);
    add_list(text, "papers", draw, draw->papers->len, nth_paper);
    if (frozen->roster)
        add_value(g_string_append(text, ",\n\"roster\": "), json_incref(frozen->roster));
    return g_string_append(text, "}\n");
}

/* ---- Reading -------------------------------------------------------------------------------- */

static bool read_exam(Frozen *frozen, json_t *json) {
    const char *title, *instructions = NULL, *seed;
    json_t *penalties;
    if (json_unpack(json, "{s:s, s?s, s:i, s:s, s:o}", "title", &title, "instructions",
                    &instructions, "minutes", &frozen->minutes, "seed", &seed, "penalties",
                    &penalties) != 0)
        return false;
    frozen->answer_sheets = json_is_true(json_object_get(json, "answer_sheets"));
    frozen->two_sided = json_is_true(json_object_get(json, "two_sided"));
    frozen->title = g_strdup(title);
    frozen->instructions = g_strdup(instructions);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const char *penalty = "0"; /* for a kind that is newer than the record */
        if (json_unpack(penalties, "{s?s}", kind_names[kind], &penalty) != 0 ||
            !fraction_parse(penalty, &frozen->marking.penalty[kind]))
            return false;
    }
    return g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &frozen->seed, NULL);
}

static bool read_section(Draw *draw, json_t *json) {
    const char *title = NULL, *marks = NULL;
    int count;
    if (json_unpack(json, "{s?s, s:i, s?s}", "title", &title, "count", &count, "marks", &marks) ||
        count < 1 || !g_uint_checked_add(&draw->length, draw->length, count))
        return false;
    DrawnSection *section = g_new(DrawnSection, 1);
    *section =
        (DrawnSection){.title = g_strdup(title), .first = draw->length - count, .count = count};
    g_ptr_array_add(draw->sections, section);
    section->has_marks = marks != NULL;
    return !marks || fraction_parse(marks, &section->marks);
}

static bool read_item(Draw *draw, json_t *json) {
    Item *item = item_from_json(json, NULL);
    if (item)
        g_ptr_array_add(draw->items, item);
    return item != NULL;
}

static bool is_order_of(const char *order, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        if (!strchr(order, 'A' + (int)i))
            return false;
    return strlen(order) == count && count <= MOST_CHOICES;
}

static bool read_slot(const Draw *draw, json_t *json, Slot *slot) {
    const char *order;
    bool read = json_is_array(json) /* as format 1 wrote it */
                    ? json_unpack(json, "[i, s]", &slot->item, &order) == 0
                    : json_unpack(json, "{s:i, s:s}", "item", &slot->item, "order", &order) == 0;
    if (!read || slot->item >= draw->items->len)
        return false;
    g_strlcpy(slot->order, order, sizeof slot->order);
    return is_order_of(order, ((const Item *)draw->items->pdata[slot->item])->choices->len);
}

static bool read_paper(Draw *draw, json_t *json) {
    const char *student, *name = NULL, *set = NULL, *room = NULL;
    json_t *slots;
    if (json_unpack(json, "{s:s, s?s, s?s, s?s, s:o}", "student", &student, "name", &name, "set",
                    &set, "room", &room, "questions", &slots) != 0 ||
        json_array_size(slots) != draw->length)
        return false;
    Paper *paper = g_new(Paper, 1);
    *paper = (Paper){.student = g_strdup(student),
                     .name = g_strdup(name),
                     .set = g_strdup(set),
                     .room = g_strdup(room),
                     .slots = g_new0(Slot, draw->length)};
    g_ptr_array_add(draw->papers, paper);
    for (unsigned place = 0; place < draw->length; place++)
        if (!read_slot(draw, json_array_get(slots, place), &paper->slots[place]))
            return false;
    return true;
}

static bool read_list(Draw *draw, const json_t *list, bool (*read)(Draw *draw, json_t *json)) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!read(draw, json_array_get(list, i)))
            return false;
    return json_array_size(list) > 0;
}

static bool students_differ(const Draw *draw) {
    g_autoptr(GHashTable) students = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < draw->papers->len; i++)
        if (!g_hash_table_add(students, ((Paper *)draw->papers->pdata[i])->student))
            return false;
    return true;
}

/* Returns what is wrong with the record, or NULL. */
static const char *read_record(Frozen *frozen, const json_t *json) {
    if (!read_exam(frozen, json_object_get(json, "exam")))
        return "`exam` cannot be read";
    if (!read_list(frozen->draw, json_object_get(json, "sections"), read_section))
        return "`sections` cannot be read";
    const json_t *items = json_object_get(json, "items");
    json_auto_t *stored = json_object();
    for (size_t i = 0; i < json_array_size(items); i++)
        treat_repeats(json_array_get(items, i), restore_repeats, stored);
    if (!read_list(frozen->draw, items, read_item))
        return "`items` cannot be read";
    if (!read_list(frozen->draw, json_object_get(json, "papers"), read_paper))
        return "`papers` cannot be read";
    frozen->roster = json_incref(json_object_get(json, "roster"));
    if (frozen->roster && !json_is_object(frozen->roster))
        return "`roster` cannot be read";
    return students_differ(frozen->draw) ? NULL : "a student has two papers";
}

Frozen *frozen_load(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, FROZEN_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        fail(error, "%s has no " FROZEN_FILE "; name a folder that `runkey paper` wrote", folder);
        return NULL;
    }
    json_auto_t *json = stored_json_load(path, FORMAT, error);
    if (!json)
        return NULL;
    g_autoptr(Frozen) frozen = g_new0(Frozen, 1);
    frozen->draw = draw_new();
    const char *fault = read_record(frozen, json);
    if (!fault)
        return g_steal_pointer(&frozen);
    stored_json_damaged(path, fault, error);
    return NULL;
}
