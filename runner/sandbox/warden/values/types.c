/* Types from DWARF, named as the source has them. A structure's fields are read only when they are
 * asked for, which also keeps a type that points to itself from being read for ever. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <string.h>

struct Types {
    State *state;
    const Dialect *dialect;
    GHashTable *by_die;   /* by the address of the entry */
    GHashTable *derived;  /* arrays and pointers that were made up, by target and count */
    GHashTable *prefixes; /* by the address of an entry, the namespaces and classes around it */
    GHashTable *classes;  /* Dwarf_Die, by qualified name */
    GPtrArray *all;
    GStringChunk *names;
    Type *nothing;
};

static void type_free(void *data) {
    Type *type = data;
    g_clear_pointer(&type->fields, g_array_unref);
    g_free(type);
}

static const char *keep(Types *types, char *name) {
    const char *kept = g_string_chunk_insert_const(types->names, name);
    g_free(name);
    return kept;
}

static void set_name(Type *type, char *before, char *after) {
    bool spaced = after[0] == '(' && !g_str_has_suffix(before, "*");
    type->name = keep(type->types, g_strconcat(before, spaced ? " " : "", after, NULL));
    type->before = keep(type->types, before);
    type->after = keep(type->types, after);
}

static Type *type_new(Types *types, TypeKind kind, guint64 size) {
    Type *type = g_new(Type, 1);
    *type = (Type){.types = types, .kind = kind, .size = size, .plain = type};
    g_ptr_array_add(types->all, type);
    return type;
}

static Type *named(Type *type, char *name) {
    set_name(type, name, g_strdup(""));
    return type;
}

Types *types_new(State *state) {
    Types *types = g_new(Types, 1);
    *types = (Types){
        .state = state,
        .dialect = state->dialect,
        .by_die = g_hash_table_new(NULL, NULL),
        .derived = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .prefixes = g_hash_table_new(NULL, NULL),
        .classes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
        .all = g_ptr_array_new_with_free_func(type_free),
        .names = g_string_chunk_new(4096),
    };
    types->nothing = named(type_new(types, TYPE_VOID, 0), g_strdup("void"));
    return types;
}

void types_free(Types *types) {
    g_hash_table_unref(types->by_die);
    g_hash_table_unref(types->derived);
    g_hash_table_unref(types->prefixes);
    g_hash_table_unref(types->classes);
    g_ptr_array_unref(types->all);
    g_string_chunk_free(types->names);
    g_free(types);
}

State *type_state(const Type *type) {
    return type->types->state;
}

Type *types_void(Types *types) {
    return types->nothing;
}

/* ---- Attributes ------------------------------------------------------------------------------ */

guint64 die_number(Dwarf_Die *die, unsigned name, guint64 fallback) {
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    return dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &number) ? fallback
                                                                                 : number;
}

bool die_follow(Dwarf_Die *die, unsigned name, Dwarf_Die *result) {
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, name, &attribute), result);
}

/* ---- Namespaces and classes ------------------------------------------------------------------ */

static bool is_class(int tag) {
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

static void index_scope(Types *types, Dwarf_Die *scope, const char *prefix) {
    EACH_CHILD(scope, child) {
        int tag = dwarf_tag(&child);
        if (*prefix)
            g_hash_table_insert(types->prefixes, child.addr, (char *)prefix);
        if (tag != DW_TAG_namespace && !is_class(tag))
            continue;
        const char *name = dwarf_diename(&child), *inner = prefix;
        if (name && !dwarf_hasattr(&child, DW_AT_export_symbols))
            inner = keep(types, g_strconcat(prefix, name, "::", NULL));
        if (name && is_class(tag) && !dwarf_hasattr(&child, DW_AT_declaration))
            g_hash_table_insert(types->classes, (char *)inner, g_memdup2(&child, sizeof child));
        index_scope(types, &child, inner);
    }
}

void types_index(Types *types, Dwarf_Die *unit) {
    index_scope(types, unit, "");
}

Type *types_find_class(Types *types, const char *name) {
    g_autofree char *key = g_strconcat(name, "::", NULL);
    Dwarf_Die *die = g_hash_table_lookup(types->classes, key);
    return die ? types_get(types, die) : NULL;
}

char *types_qualified_name(Types *types, Dwarf_Die *die) {
    Dwarf_Die declared = *die;
    die_follow(die, DW_AT_specification, &declared);
    const char *prefix = g_hash_table_lookup(types->prefixes, declared.addr);
    const char *name = dwarf_diename(die);
    char *whole = g_strconcat(prefix ? prefix : "", name ? name : "{...}", NULL);
    return types->dialect->shorten ? types->dialect->shorten(whole) : whole;
}

/* ---- One reader for each tag ----------------------------------------------------------------- */

/* Where gcc's name is not what people write. */
static const char *const usual_names[][2] = {
    {"long int", "long"},
    {"long unsigned int", "unsigned long"},
    {"long long int", "long long"},
    {"long long unsigned int", "unsigned long long"},
    {"short int", "short"},
    {"short unsigned int", "unsigned short"},
    {"_Bool", "bool"},
};

static const TypeKind kinds_by_encoding[] = {
    [DW_ATE_boolean] = TYPE_BOOL,          [DW_ATE_complex_float] = TYPE_COMPLEX,
    [DW_ATE_float] = TYPE_FLOAT,           [DW_ATE_signed] = TYPE_SIGNED,
    [DW_ATE_signed_char] = TYPE_CHARACTER, [DW_ATE_unsigned_char] = TYPE_CHARACTER,
    [DW_ATE_unsigned] = TYPE_UNSIGNED,     [DW_ATE_UTF] = TYPE_UNSIGNED,
};

static Type *read_base(Types *types, Dwarf_Die *die) {
    guint64 encoding = die_number(die, DW_AT_encoding, 0);
    TypeKind kind = encoding < G_N_ELEMENTS(kinds_by_encoding) ? kinds_by_encoding[encoding] : 0;
    Type *type = type_new(types, kind, die_number(die, DW_AT_byte_size, 0));
    type->is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    const char *name = dwarf_diename(die);
    for (size_t i = 0; i < G_N_ELEMENTS(usual_names); i++)
        if (g_strcmp0(name, usual_names[i][0]) == 0)
            name = usual_names[i][1];
    return named(type, g_strdup(name ? name : "?"));
}

/* An unnamed class with operator() is the type of a lambda. */
static bool is_closure(Dwarf_Die *die) {
    EACH_CHILD(die, child) {
        const char *name = dwarf_diename(&child);
        if (name && (g_str_has_prefix(name, "operator()") || g_str_has_prefix(name, "~<lambda")))
            return true;
    }
    return false;
}

static bool is_library_record(Dwarf_Die *die) {
    static const char *const tags[] = {"_IO_FILE", "__jmp_buf_tag", "__va_list_tag", NULL};
    const char *name = dwarf_diename(die);
    return name && (g_strv_contains(tags, name) || g_str_has_suffix(name, " __va_list_tag"));
}

static Type *read_tagged(Types *types, Dwarf_Die *die) {
    int tag = dwarf_tag(die);
    bool is_enum = tag == DW_TAG_enumeration_type, is_union = tag == DW_TAG_union_type;
    TypeKind kind = is_enum ? TYPE_ENUM : is_union ? TYPE_UNION : TYPE_STRUCT;
    Type *type = type_new(
        types, dwarf_hasattr(die, DW_AT_declaration) || is_library_record(die) ? TYPE_VOID : kind,
        die_number(die, DW_AT_byte_size, 0));
    type->is_signed =
        is_enum && (!dwarf_hasattr(die, DW_AT_type) || types_of(types, die)->is_signed);
    if (!dwarf_diename(die) && is_closure(die))
        return named(type, g_strdup("lambda"));
    g_autofree char *name = types_qualified_name(types, die);
    const char *keyword = is_enum ? "enum " : is_union ? "union " : "struct ";
    bool is_bare = types->dialect->omits_tags && dwarf_diename(die);
    return named(type, g_strconcat(is_bare ? "" : keyword, name, NULL));
}

static Type *pointer_new(Type *target, TypeKind kind, const char *sign) {
    Type *type = type_new(target->types, kind, sizeof(guint64));
    type->target = target;
    type->is_variable = target->is_variable;
    bool bracketed = target->after[0] == '[' || target->after[0] == '(';
    const char *space = g_str_has_suffix(target->before, "*") ? "" : " ";
    set_name(type, g_strconcat(target->before, space, bracketed ? "(" : "", sign, NULL),
             g_strconcat(bracketed ? ")" : "", target->after, NULL));
    return type;
}

static Type *read_pointer(Types *types, Dwarf_Die *die) {
    int tag = dwarf_tag(die);
    if (tag == DW_TAG_pointer_type)
        return pointer_new(types_of(types, die), TYPE_POINTER, "*");
    return pointer_new(types_of(types, die), TYPE_REFERENCE,
                       tag == DW_TAG_reference_type ? "&" : "&&");
}

/* A count of 0 stands for one that is not known. */
static Type *array_new(Type *element, guint64 count) {
    guint64 size;
    if (!g_uint64_checked_mul(&size, element->size, count))
        size = count = 0;
    Type *type = type_new(element->types, TYPE_ARRAY, size);
    type->target = element;
    type->count = count;
    type->is_variable = element->is_variable;
    set_name(type, g_strdup(element->before),
             g_strdup_printf("[%.0" G_GUINT64_FORMAT "]%s", count, element->after));
    return type;
}

/* The dimensions from this one on. Each is an array of the next. */
static Type *read_dimensions(Type *element, Dwarf_Die range) {
    Dwarf_Die next;
    if (dwarf_siblingof(&range, &next) == 0)
        element = read_dimensions(element, next);
    guint64 count = die_number(&range, DW_AT_count, die_number(&range, DW_AT_upper_bound, -1) + 1);
    Type *type = array_new(element, count);
    Dwarf_Attribute bound;
    Dwarf_Word constant;
    if ((dwarf_attr(&range, DW_AT_count, &bound) ||
         dwarf_attr(&range, DW_AT_upper_bound, &bound)) &&
        dwarf_formudata(&bound, &constant) != 0) {
        type->is_variable = true;
        type->bound = bound;
    }
    return type;
}

static Type *read_array(Types *types, Dwarf_Die *die) {
    Dwarf_Die range;
    Type *element = types_of(types, die);
    return dwarf_child(die, &range) == 0 ? read_dimensions(element, range) : array_new(element, 0);
}

static Type *read_function(Types *types, Dwarf_Die *die) {
    g_autoptr(GString) list = g_string_new(NULL);
    bool is_prototype = dwarf_hasattr(die, DW_AT_prototyped);
    EACH_CHILD(die, child) {
        const char *comma = list->len ? ", " : "";
        if (dwarf_tag(&child) == DW_TAG_formal_parameter)
            g_string_append_printf(list, "%s%s", comma, types_of(types, &child)->name);
        else if (dwarf_tag(&child) == DW_TAG_unspecified_parameters && list->len)
            g_string_append(list, ", ...");
    }
    Type *type = type_new(types, TYPE_FUNCTION, die_number(die, DW_AT_byte_size, 0));
    Type *result = types_of(types, die);
    const char *parameters = list->len || !is_prototype ? list->str : "void";
    set_name(type, g_strdup(result->before), g_strdup_printf("(%s)%s", parameters, result->after));
    return type;
}

static Type *alias_new(Type *original) {
    Type *type = type_new(original->types, TYPE_VOID, 0);
    *type = *original;
    type->fields = NULL;
    type->unqualified = NULL;
    return type;
}

/* The C library's handles, whose insides are addresses and mean nothing to their users. */
static bool is_handle(const char *name) {
    static const char *const handles[] = {"jmp_buf",    "sigjmp_buf", "va_list", "sem_t",
                                          "ucontext_t", "sigset_t",   "thrd_t",  "mtx_t",
                                          "cnd_t",      "DIR",        NULL};
    return g_strv_contains(handles, name) || g_str_has_prefix(name, "pthread_");
}

static Type *read_typedef(Types *types, Dwarf_Die *die) {
    Type *original = types_of(types, die);
    char *name = types_qualified_name(types, die);
    if (is_handle(name) && !die_is_in_snippet(die))
        return named(type_new(types, TYPE_VOID, original->size), name);
    /* A name that a library class has for a type, such as value_type, is not the learner's. */
    if (g_str_has_prefix(name, "__gnu_cxx::") ||
        (g_str_has_prefix(name, "std::") && (strstr(name, ">::") || strstr(name, "::_")) &&
         !g_str_has_suffix(name, "iterator"))) {
        g_free(name);
        return original;
    }
    return named(alias_new(original), name);
}

static Type *read_qualified(Types *types, Dwarf_Die *die) {
    Type *original = types_of(types, die);
    int tag = dwarf_tag(die);
    const char *word = tag == DW_TAG_const_type      ? "const"
                       : tag == DW_TAG_volatile_type ? "volatile"
                       : tag == DW_TAG_atomic_type   ? "_Atomic"
                                                     : "restrict";
    const char *before = original->before;
    /* gcc qualifies both an array and its elements. */
    if (original->after[0] == '[' && (g_str_has_prefix(before, word) || strchr(before, '*')))
        return original;
    Type *type = alias_new(original);
    type->unqualified = type_unqualified(original);
    set_name(type,
             g_str_has_suffix(before, "*") ? g_strconcat(before, word, NULL)
                                           : g_strconcat(word, " ", before, NULL),
             g_strdup(original->after));
    return type;
}

/* Such as a pointer to a member, which is named and not looked into. */
static Type *read_other(Types *types, Dwarf_Die *die) {
    const char *name = dwarf_diename(die);
    return named(type_new(types, TYPE_VOID, 0), g_strdup(name ? name : "pointer to member"));
}

static Type *(*const readers[])(Types *, Dwarf_Die *) = {
    [DW_TAG_base_type] = read_base,          [DW_TAG_structure_type] = read_tagged,
    [DW_TAG_class_type] = read_tagged,       [DW_TAG_union_type] = read_tagged,
    [DW_TAG_enumeration_type] = read_tagged, [DW_TAG_pointer_type] = read_pointer,
    [DW_TAG_reference_type] = read_pointer,  [DW_TAG_rvalue_reference_type] = read_pointer,
    [DW_TAG_array_type] = read_array,        [DW_TAG_subroutine_type] = read_function,
    [DW_TAG_typedef] = read_typedef,         [DW_TAG_const_type] = read_qualified,
    [DW_TAG_volatile_type] = read_qualified, [DW_TAG_restrict_type] = read_qualified,
    [DW_TAG_atomic_type] = read_qualified,
};

static const Printer *find_printer(const Dialect *dialect, Type *type) {
    if (type->kind < TYPE_POINTER)
        return NULL;
    for (const Printer *printer = dialect->printers; printer && printer->matches; printer++)
        if (printer->matches(type))
            return printer;
    return NULL;
}

Type *types_get(Types *types, Dwarf_Die *die) {
    Type *type = g_hash_table_lookup(types->by_die, die->addr);
    if (type)
        return type;
    /* Go's `type T *T` leads back to itself through no structure. */
    g_hash_table_insert(types->by_die, die->addr, types->nothing);
    unsigned tag = dwarf_tag(die);
    type = (tag < G_N_ELEMENTS(readers) && readers[tag] ? readers[tag] : read_other)(types, die);
    g_hash_table_insert(types->by_die, die->addr, type);
    if (types->dialect->names_are_whole && dwarf_diename(die))
        named(type, types_qualified_name(types, die));
    if (type->plain == type && !type->die.addr && type != types->nothing)
        type->die = *die;
    return type;
}

Type *types_of(Types *types, Dwarf_Die *owner) {
    Dwarf_Die die;
    return die_follow(owner, DW_AT_type, &die) ? types_get(types, &die) : types->nothing;
}

const Printer *type_printer(Type *type) {
    Type *plain = type->plain;
    if (!plain->is_matched && plain->die.addr)
        plain->printer = find_printer(type->types->dialect, plain);
    plain->is_matched = true;
    return plain->printer;
}

/* ---- Types that are made up ------------------------------------------------------------------ */

Type *type_target(Type *type) {
    return type->target ? type->target : type->types->nothing;
}

Type *type_unqualified(Type *type) {
    return type->unqualified ? type->unqualified : type;
}

static Type *derive(Type *target, TypeKind kind, guint64 count) {
    g_autofree char *key = g_strdup_printf("%p %d %" G_GUINT64_FORMAT, (void *)target, kind, count);
    Type *type = g_hash_table_lookup(target->types->derived, key);
    if (type)
        return type;
    type = kind == TYPE_ARRAY ? array_new(target, count) : pointer_new(target, kind, "*");
    if (kind == TYPE_ARRAY && target->types->dialect->names_are_whole)
        named(type, g_strdup_printf("[%" G_GUINT64_FORMAT "]%s", count, target->name));
    g_hash_table_insert(target->types->derived, g_steal_pointer(&key), type);
    return type;
}

Type *type_array_of(Type *element, guint64 count) {
    return derive(element, TYPE_ARRAY, count);
}

Type *type_pointer_to(Type *target) {
    return derive(target, TYPE_POINTER, 0);
}

Type *type_in_frame(State *state, const StackFrame *frame, Type *type) {
    if (!type->is_variable)
        return type;
    Type *target = type_in_frame(state, frame, type->target);
    if (type->kind != TYPE_ARRAY)
        return type_pointer_to(target);
    return type_array_of(target,
                         type->bound.cu ? location_count(state, frame, &type->bound) : type->count);
}

/* ---- Fields ---------------------------------------------------------------------------------- */

/* The offset of a virtual base is stored in the vtable. This is how far before its start. */
static guint64 virtual_base_slot(Dwarf_Die *die) {
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_getlocation(dwarf_attr(die, DW_AT_data_member_location, &attribute), &operations,
                          &count) != 0 ||
        count < 3)
        return 0;
    unsigned atom = operations[2].atom;
    return atom >= DW_OP_lit0 && atom <= DW_OP_lit31 ? atom - DW_OP_lit0 : operations[2].number;
}

static Field read_field(Types *types, Dwarf_Die *die) {
    Field field = {
        .name = dwarf_diename(die),
        .type = types_of(types, die),
        .offset = die_number(die, DW_AT_data_member_location, 0),
        .bits = die_number(die, DW_AT_bit_size, 0),
        .is_base = dwarf_tag(die) == DW_TAG_inheritance,
        .is_virtual = dwarf_hasattr(die, DW_AT_virtuality),
    };
    if (field.is_virtual)
        field.offset = virtual_base_slot(die);
    if (field.bits) {
        /* DWARF 4 counts from the most significant bit of the unit that holds the field. */
        guint64 unit = die_number(die, DW_AT_byte_size, field.type->size);
        guint64 old = (field.offset + unit) * 8 - die_number(die, DW_AT_bit_offset, 0) - field.bits;
        guint64 bit = die_number(die, DW_AT_data_bit_offset, old);
        field.offset = bit / 8;
        field.first_bit = bit % 8;
    }
    return field;
}

const GArray *type_fields(Type *type) {
    Type *plain = type->plain;
    if (plain->fields)
        return plain->fields;
    plain->fields = g_array_new(false, false, sizeof(Field));
    if (plain->kind != TYPE_STRUCT && plain->kind != TYPE_UNION)
        return plain->fields;
    EACH_CHILD(&plain->die, child) {
        int tag = dwarf_tag(&child);
        if ((tag != DW_TAG_member && tag != DW_TAG_inheritance) ||
            dwarf_hasattr(&child, DW_AT_declaration))
            continue;
        Field field = read_field(type->types, &child);
        if (field.name && g_str_has_prefix(field.name, "_vptr") &&
            dwarf_hasattr(&child, DW_AT_artificial))
            continue;
        guint64 size = field.bits ? (field.first_bit + field.bits + 7) / 8 : field.type->size;
        if (field.is_base || field.offset + size <= plain->size)
            g_array_append_val(plain->fields, field);
    }
    return plain->fields;
}

const Field *type_field(Type *type, const char *name) {
    EACH_FIELD(type, field) {
        if (g_strcmp0(field->name, name) == 0)
            return field;
    }
    return NULL;
}

Type *type_argument(Type *type, unsigned index) {
    EACH_CHILD(&type->plain->die, child) {
        if (dwarf_tag(&child) == DW_TAG_template_type_parameter && index-- == 0)
            return types_of(type->types, &child);
    }
    return type->types->nothing;
}

bool type_same(const Type *one, const Type *other) {
    one = one->plain;
    other = other->plain;
    if (one == other)
        return true;
    if (one->kind != other->kind || one->size != other->size)
        return false;
    return one->target ? type_same(one->target, other->target) : one->name == other->name;
}
