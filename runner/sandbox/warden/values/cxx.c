/* C++: the classes of libstdc++ as their users think of them, and the real types of objects. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

/* ---- Names ----------------------------------------------------------------------------------- */

static const char *const default_arguments[] = {
    ", std::allocator<", ", std::char_traits<", ", std::less<",  ", std::default_delete<",
    ", std::hash<",      ", std::equal_to<",    ", std::deque<",
};

static const char *const spellings[][2] = {
    {"std::__cxx11::", "std::"},
    {" >", ">"},
    {"std::basic_string<char>", "std::string"},
    {"std::basic_string_view<char>", "std::string_view"},
    {"long long unsigned int", "unsigned long long"},
    {"long unsigned int", "unsigned long"},
    {"long int", "long"},
};

static void drop_argument(GString *name, const char *start) {
    for (const char *found; (found = strstr(name->str, start));) {
        size_t length = strlen(start);
        for (int depth = 1; depth && found[length]; length++)
            depth += (found[length] == '<') - (found[length] == '>');
        g_string_erase(name, found - name->str, length);
    }
}

static bool is_iterator(const char *name) {
    const char *word = strstr(name, "iterator<");
    return word && word < strchr(name, '<') && strstr(name, "::_") && g_str_has_suffix(name, ">") &&
           (g_str_has_prefix(name, "std::") || g_str_has_prefix(name, "__gnu_cxx::"));
}

static char *shorten(char *whole) {
    GString *name = g_string_new(is_iterator(whole) ? "std::iterator" : whole);
    g_free(whole);
    for (size_t i = 0; i < G_N_ELEMENTS(default_arguments); i++)
        drop_argument(name, default_arguments[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        while (g_string_replace(name, spellings[i][0], spellings[i][1], 0))
            continue;
    /* clang writes the size of a std::array as 2UL. */
    for (size_t i = 1; i < name->len; i++)
        if (g_ascii_isdigit(name->str[i - 1]) && g_str_has_prefix(name->str + i, "UL>"))
            g_string_erase(name, i, 2);
    return g_string_free(name, false);
}

/* ---- Looking inside -------------------------------------------------------------------------- */

/* The first member of that name, however deep in bases and members it is. */
static Datum inner(Datum datum, const char *name) {
    Datum found = datum_field(datum, name);
    EACH_FIELD(datum.type, field) {
        if (found.type->kind == TYPE_VOID && !field->is_virtual && !field->bits)
            found = inner(datum_part(datum, field->offset, field->type), name);
    }
    return found;
}

static bool is_readable(State *state, guint64 address) {
    guint8 byte;
    return state_read(state, address, &byte, 1);
}

/* Returns false for an object that is not yet constructed or is already destroyed, and shows it as
 * such. */
static bool check_is_usable(State *state, Datum pointer, Value *value) {
    guint64 address = datum_number(pointer);
    const Object *block = object_at(state, address);
    if (!pointer.bytes || datum_is_unset(pointer) || (address && !is_readable(state, address)))
        value_mark(value, "value", json_null());
    else if (block && block->kind == OBJECT_BLOCK && block->is_dead)
        value_set(value, "destroyed");
    else
        return true;
    return false;
}

static void show_size(Value *value, guint64 count) {
    value_set(value, "size %" G_GUINT64_FORMAT, count);
}

/* ---- One printer for each class -------------------------------------------------------------- */

static void show_string(State *state, Datum datum, Value *value) {
    Datum start = inner(datum, "_M_p");
    guint64 address = datum_number(start), length = datum_number(inner(datum, "_M_string_length"));
    if (!address || length > G_MAXUINT32) {
        value_mark(value, "value", json_null());
    } else if (check_is_usable(state, start, value)) {
        /* A short string is kept within the object. */
        if (address - datum.address >= datum.type->size)
            state_fold(state, address, type_array_of(type_target(start.type), length + 1), value);
        show_text(state, address, length, value);
    }
}

static void show_string_view(State *state, Datum datum, Value *value) {
    Datum start = inner(datum, "_M_str");
    if (check_is_usable(state, start, value))
        show_text(state, datum_number(start), datum_number(inner(datum, "_M_len")), value);
}

static void show_bit_vector(State *state, Datum datum, Value *value) {
    Datum start = inner(inner(datum, "_M_start"), "_M_p"), finish = inner(datum, "_M_finish");
    if (!check_is_usable(state, start, value))
        return;
    guint64 address = datum_number(start);
    guint64 count = (datum_number(inner(finish, "_M_p")) - address) * 8 +
                    datum_number(inner(finish, "_M_offset"));
    guint64 shown = MIN(count, MOST_ELEMENTS);
    const guint8 *bits = object_read(state, state->showing, address, (shown + 7) / 8);
    show_size(value, count);
    for (unsigned i = 0; bits && i < shown; i++) {
        g_autofree char *name = g_strdup_printf("[%u]", i);
        value_set(value_add(value, name, "bool"), "%s",
                  bits[i / 8] >> i % 8 & 1 ? "true" : "false");
    }
    show_rest(value, count - shown);
}

static void show_vector(State *state, Datum datum, Value *value) {
    Datum start = inner(datum, "_M_start");
    if (!check_is_usable(state, start, value))
        return;
    Type *element = type_target(start.type);
    guint64 address = datum_number(start), size = MAX(element->size, 1);
    guint64 count = (datum_number(inner(datum, "_M_finish")) - address) / size;
    guint64 capacity = (datum_number(inner(datum, "_M_end_of_storage")) - address) / size;
    if (count > capacity) {
        value_mark(value, "value", json_null());
        return;
    }
    show_size(value, count);
    value_mark(value, "note", json_sprintf("capacity %" G_GUINT64_FORMAT, capacity));
    state_fold(state, address, type_array_of(element, count), value);
    show_elements(state, address, element, count, value);
}

static void show_initializer_list(State *state, Datum datum, Value *value) {
    Datum start = inner(datum, "_M_array");
    if (check_is_usable(state, start, value))
        show_elements(state, datum_number(start), type_target(start.type),
                      datum_number(inner(datum, "_M_len")), value);
}

static void show_pair(State *state, Datum datum, Value *value) {
    show_member(state, datum_field(datum, "first"), value, "first");
    show_member(state, datum_field(datum, "second"), value, "second");
}

static void show_optional(State *state, Datum datum, Value *value) {
    Datum engaged = inner(datum, "_M_engaged");
    if (datum_is_unset(engaged))
        value_mark(value, "value", json_null());
    else if (datum_number(engaged))
        show(state, inner(datum, "_M_value"), value);
    else
        value_set(value, "nullopt");
}

/* Each element of a tuple is in a base of its own, after the bases of those that follow it. */
static void show_tuple_from(State *state, Datum datum, unsigned *index, Value *value) {
    const GArray *fields = type_fields(datum.type);
    for (guint i = fields->len; i--;) {
        const Field *field = &g_array_index(fields, Field, i);
        Datum part = datum_part(datum, field->offset, field->type);
        g_autofree char *name = g_strdup_printf("[%u]", *index);
        if (field->is_base)
            show_tuple_from(state, part, index, value);
        else if (++*index)
            show_member(state, part, value, name);
    }
}

static void show_tuple(State *state, Datum datum, Value *value) {
    show_tuple_from(state, datum, &(unsigned){0}, value);
}

static void show_unique_pointer(State *state, Datum datum, Value *value) {
    Type *target = type_argument(datum.type, 0);
    Type *element = target->kind == TYPE_ARRAY ? target->target : target;
    /* The pointer comes last, after any deleter. */
    show_plainly(state, datum_part(datum, datum.type->size - 8, type_pointer_to(element)), value);
}

static void show_shared_pointer(State *state, Datum datum, Value *value) {
    Datum pointer = inner(datum, "_M_ptr"), control = inner(datum, "_M_pi");
    if (!check_is_usable(state, control, value))
        return;
    guint64 address = datum_number(control);
    guint64 owners =
        datum_number(inner(datum_at(state, address, type_target(control.type)), "_M_use_count"));
    if (address && !owners) {
        value_set(value, "expired");
        return;
    }
    state_skip_header(state, address, datum_number(pointer));
    show_plainly(state, pointer, value);
    if (address)
        value_mark(value, "note", json_sprintf("use count %" G_GUINT64_FORMAT, owners));
}

static guint64 word_at(State *state, guint64 address) {
    guint64 word = 0;
    const guint8 *bytes = object_read(state, state->showing, address, sizeof word);
    if (bytes)
        memcpy(&word, bytes, sizeof word);
    return word;
}

/* The next node of a red-black tree in order. A node is its colour, parent, left and right. */
static guint64 next_in_tree(State *state, guint64 node) {
    enum { PARENT = 8, LEFT = 16, RIGHT = 24, MOST_HEIGHT = 64 };
    guint64 next = word_at(state, node + RIGHT);
    for (unsigned i = 0; next && i < MOST_HEIGHT; i++) {
        guint64 left = word_at(state, next + LEFT);
        if (!left)
            return next;
        next = left;
    }
    for (unsigned i = 0; i < MOST_HEIGHT; i++, node = next)
        if (word_at(state, (next = word_at(state, node + PARENT)) + RIGHT) != node)
            break;
    return next;
}

/* How a container of nodes is walked. */
typedef struct {
    const char *head, *first, *count;
    guint64 header; /* the bytes of a node before its element */
    guint64 (*next)(State *state, guint64 node);
} Nodes;

static void show_nodes(State *state, Datum datum, const Nodes *nodes, Type *element, Value *value) {
    Datum first = inner(inner(datum, nodes->head), nodes->first);
    if (!check_is_usable(state, first, value))
        return;
    guint64 count = datum_number(inner(datum, nodes->count)), node = datum_number(first), i = 0;
    show_size(value, count);
    value_mark(value, "members", json_array());
    for (; node && i < shown_count(element, count) && state->budget; i++) {
        g_autofree char *name = g_strdup_printf("[%" G_GUINT64_FORMAT "]", i);
        Datum held = datum_at(state, node + nodes->header, element);
        state_fold(state, node + nodes->header, element, show_member(state, held, value, name));
        node = nodes->next(state, node);
    }
    show_rest(value, count - i);
}

static void show_tree(State *state, Datum datum, Value *value) {
    show_nodes(state, datum, &(Nodes){"_M_header", "_M_left", "_M_node_count", 32, next_in_tree},
               type_argument(inner(datum, "_M_t").type, 1), value);
}

static void show_list(State *state, Datum datum, Value *value) {
    show_nodes(state, datum, &(Nodes){"_M_node", "_M_next", "_M_size", 16, word_at},
               type_argument(datum.type, 0), value);
}

static void show_hash_table(State *state, Datum datum, Value *value) {
    show_nodes(state, datum, &(Nodes){"_M_before_begin", "_M_nxt", "_M_element_count", 8, word_at},
               type_argument(inner(datum, "_M_h").type, 1), value);
}

static void show_deque(State *state, Datum datum, Value *value) {
    Datum start = inner(datum, "_M_start"), finish = inner(datum, "_M_finish");
    Datum current = inner(start, "_M_cur");
    if (!check_is_usable(state, current, value))
        return;
    Type *element = type_target(current.type);
    guint64 size = MAX(element->size, 1), first = datum_number(inner(start, "_M_first"));
    guint64 each = MAX((datum_number(inner(start, "_M_last")) - first) / size, 1);
    guint64 map = datum_number(inner(start, "_M_node")),
            skip = (datum_number(current) - first) / size;
    guint64 count =
        (datum_number(inner(finish, "_M_node")) - map) / 8 * each - skip +
        (datum_number(inner(finish, "_M_cur")) - datum_number(inner(finish, "_M_first"))) / size;
    guint64 i = 0;
    show_size(value, count);
    value_mark(value, "members", json_array());
    for (; i < shown_count(element, count) && state->budget; i++) {
        g_autofree char *name = g_strdup_printf("[%" G_GUINT64_FORMAT "]", i);
        guint64 chunk = word_at(state, map + (skip + i) / each * 8);
        show_member(state, datum_at(state, chunk + (skip + i) % each * size, element), value, name);
    }
    show_rest(value, count - i);
}

/* std::array, a stack, a queue, an atomic and a vector's iterator are each one member. */
static void show_wrapped(State *state, Datum datum, Value *value) {
    static const char *const names[] = {"_M_elems", "c", "_M_current", "_M_i"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Datum wrapped = inner(datum, names[i]);
        if (wrapped.type->kind != TYPE_VOID) {
            show(state, wrapped, value);
            return;
        }
    }
    value_set(value, "not shown");
}

static void show_iterator(State *state, Datum datum, Value *value) {
    Datum node = inner(datum, "_M_cur").bytes ? inner(datum, "_M_cur") : inner(datum, "_M_node");
    const Object *block = object_at(state, datum_number(node));
    if (!node.bytes)
        show_wrapped(state, datum, value);
    else if (datum_is_unset(node))
        value_mark(value, "value", json_null());
    else if (block && block->part)
        show_pointer(state, block->part->address, block->part->type, value);
    else
        value_set(value, "%s", block && block->kind == OBJECT_BLOCK ? "not shown" : "end()");
}

static const struct {
    const char *prefix;
    void (*show)(State *state, Datum datum, Value *value);
} classes[] = {
    {"std::string_view", show_string_view},
    {"std::string", show_string},
    {"std::vector<bool>", show_bit_vector},
    {"std::vector<", show_vector},
    {"std::initializer_list<", show_initializer_list},
    {"std::pair<", show_pair},
    {"std::tuple<", show_tuple},
    {"std::optional<", show_optional},
    {"std::unique_ptr<", show_unique_pointer},
    {"std::shared_ptr<", show_shared_pointer},
    {"std::weak_ptr<", show_shared_pointer},
    {"std::map<", show_tree},
    {"std::multimap<", show_tree},
    {"std::set<", show_tree},
    {"std::multiset<", show_tree},
    {"std::unordered_", show_hash_table},
    {"std::list<", show_list},
    {"std::deque<", show_deque},
    {"std::array<", show_wrapped},
    {"std::stack<", show_wrapped},
    {"std::queue<", show_wrapped},
    {"std::priority_queue<", show_wrapped},
    {"std::atomic<", show_wrapped},
    {"std::iterator", show_iterator},
};

static bool is_library_class(Type *type) {
    return type->kind == TYPE_STRUCT &&
           (g_str_has_prefix(type->name, "std::") || g_str_has_prefix(type->name, "__gnu_cxx::"));
}

static void show_library_class(State *state, Datum datum, Value *value) {
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (g_str_has_prefix(datum.type->plain->name, classes[i].prefix)) {
            classes[i].show(state, datum, value);
            return;
        }
    }
    value_set(value, "not shown");
}

/* ---- Objects --------------------------------------------------------------------------------- */

/* A class's name as typeid gives it, "7Derived" or "N2ns7DerivedE", unless it is a template's. */
static Type *class_named(State *state, guint64 address) {
    char mangled[128] = {0};
    for (size_t i = 0; i + 1 < sizeof mangled; i++)
        if (!state_read(state, address + i, mangled + i, 1) || !mangled[i])
            break;
    g_autoptr(GString) name = g_string_new(NULL);
    char *at = mangled + strspn(mangled, "*N");
    for (size_t length; (length = strtoul(at, &at, 10)) && length <= strlen(at); at += length)
        g_string_append_len(g_string_append(name, name->len ? "::" : ""), at, length);
    return types_find_class(state->types, name->str);
}

static bool is_polymorphic(Type *type) {
    return type->kind == TYPE_STRUCT && dwarf_hasattr(&type->plain->die, DW_AT_containing_type);
}

/* The two words before a vtable are the offset to the whole object and its type_info. */
static Type *dynamic_type(State *state, guint64 *address, Type *target) {
    guint64 table, before[2], name;
    if (!is_polymorphic(target) || !state_read(state, *address, &table, sizeof table) ||
        !state_read(state, table - sizeof before, before, sizeof before) ||
        !state_read(state, before[1] + sizeof name, &name, sizeof name))
        return NULL;
    Type *type = class_named(state, name);
    if (type)
        *address += before[0];
    return type;
}

/* A temporary that a reference is bound to has no entry in the debug information. */
static void discover(State *state, guint64 address, Type *target) {
    if (target->size && frame_holding(state, address))
        state_add_nameless(state, address, type_unqualified(target));
}

static const char *lambda_name(const char *name) {
    return g_str_has_prefix(name, "operator()") || strstr(name, "{...}::operator()") ? "lambda"
                                                                                     : name;
}

static bool is_lambda(Type *type) {
    return type->kind == TYPE_STRUCT && g_str_equal(type->name, "lambda");
}

/* gcc puts two underscores before the name of each capture. */
static void show_lambda(State *state, Datum datum, Value *value) {
    value_mark(value, "members", json_array());
    EACH_FIELD(datum.type, field) {
        if (field->name)
            show_member(state, datum_part(datum, field->offset, field->type), value,
                        field->name + (g_str_has_prefix(field->name, "__") ? 2 : 0));
    }
}

static const Printer printers[] = {
    {is_library_class, show_library_class, false},
    {is_lambda, show_lambda, false},
    {c_is_stream, c_show_stream, false},
    {0},
};

const Dialect dialect_cxx = {
    .printers = printers,
    .null = "nullptr",
    .omits_tags = true,
    .hides_blocks = true,
    .shorten = shorten,
    .function_name = lambda_name,
    .variable_name = c_variable_name,
    .scalar_is_unset = program_is_unset,
    .discover = discover,
    .dynamic_type = dynamic_type,
    .show_returned = returns_show,
};
