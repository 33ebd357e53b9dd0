/* Faults that no sanitizer sees. Where clang's tree or warnings show that one may happen, the
 * program is given a call of the watch shim, so that a run says whether it does. */
#include "runner/languages/c/tree.h"

#include <string.h>

/* "" for a call through a pointer. */
static const char *callee_name(const json_t *call) {
    const json_t *callee = json_object_get(node_child(node_child(call, 0), 0), "referencedDecl");
    return node_is(callee, "FunctionDecl") ? node_string(callee, "name") : "";
}

/* ---- Warnings that a run can confirm -------------------------------------------------------- */

static size_t offset_of(const Tree *tree, unsigned line, unsigned column) {
    const char *start = tree->text;
    for (const char *end; line > 1 && (end = strchr(start, '\n')); line--)
        start = end + 1;
    return start - tree->text + column - 1;
}

/* clang means that the variable is unset whenever this is reached, which may be never. */
static void trap_unset_read(Rewriter *rewrite, const Tree *tree, size_t offset) {
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (!node_is(node, "DeclRefExpr") || node_start(node) != offset)
            continue;
        if (node_is(node_parent(tree, node), "ImplicitCastExpr"))
            rewrite_wrap(rewrite, node, "(runkey_read_unset(__builtin_LINE()), ", ")");
        else
            rewrite_wrap(rewrite, node, "(*(runkey_read_unset(__builtin_LINE()), &", "))");
    }
}

static bool value_is_used(const Tree *tree, const json_t *node) {
    const json_t *parent = node_parent(tree, node);
    bool first = node == node_child(parent, 0);
    if (g_str_equal(node_string(parent, "opcode"), ","))
        return !first && value_is_used(tree, parent);
    if (node_is(parent, "ConditionalOperator"))
        return first || value_is_used(tree, parent);
    if (node_is(parent, "ParenExpr"))
        return value_is_used(tree, parent);
    if (node_is(parent, "IfStmt") || node_is(parent, "WhileStmt") || node_is(parent, "SwitchStmt"))
        return first;
    if (node_is(parent, "DoStmt") || node_is(parent, "ForStmt"))
        return node == node_child(parent, node_is(parent, "DoStmt") ? 1 : 2);
    if (g_str_has_suffix(node_string(parent, "kind"), "Stmt"))
        return node_is(parent, "ReturnStmt");
    return !g_str_equal(node_string(parent, "castKind"), "ToVoid");
}

/* A recursive call whose value is only returned leaves the question to the outermost caller. */
static bool is_handed_on(const Tree *tree, const json_t *call, const json_t *function) {
    return node_is(node_parent(tree, call), "ReturnStmt") &&
           node_start(call) > node_start(function) && node_end(call) < node_end(function);
}

static GPtrArray *find_calls(const Tree *tree, const json_t *function) {
    GPtrArray *calls = g_ptr_array_new();
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (node_is(node, "CallExpr") &&
            g_str_equal(callee_name(node), node_string(function, "name")) &&
            !is_handed_on(tree, node, function))
            g_ptr_array_add(calls, (void *)node);
    }
    return calls;
}

static void trap_calls(Rewriter *rewrite, const Tree *tree, const json_t *function, size_t brace) {
    g_autoptr(GPtrArray) calls = find_calls(tree, function);
    bool any_used = false;
    for (unsigned i = 0; i < calls->len; i++)
        any_used |= value_is_used(tree, calls->pdata[i]);
    if (!any_used)
        return;
    rewrite_insert(rewrite, brace, "runkey_return_nothing();");
    for (unsigned i = 0; i < calls->len; i++)
        rewrite_wrap(rewrite, calls->pdata[i], "({ __auto_type runkey_value = ",
                     value_is_used(tree, calls->pdata[i])
                         ? "; runkey_take_value(__builtin_LINE()); runkey_value; })"
                         : "; runkey_take_value(0); runkey_value; })");
}

/* In C a function may end with no value, so long as its caller takes none. UBSan has C++'s rule. */
static void trap_missing_value(Rewriter *rewrite, const Tree *tree, size_t brace) {
    for (unsigned i = 0; !tree->is_cpp && i < tree->nodes->len; i++)
        if (node_is(tree->nodes->pdata[i], "FunctionDecl") &&
            node_end(tree->nodes->pdata[i]) == brace + 1)
            trap_calls(rewrite, tree, tree->nodes->pdata[i], brace);
}

static void trap_warnings(Rewriter *rewrite, const Tree *tree) {
    g_autoptr(GPtrArray) warnings = regex_find_all(
        "(?m)^parsed\\.i+:(\\d+):(\\d+): warning: (?:(variable '\\w+' is uninitialized when used)|"
        "non-void function does not return)",
        tree->warnings);
    for (unsigned i = 0; i < warnings->len; i++) {
        char **found = warnings->pdata[i];
        size_t offset = offset_of(tree, number_in(found[1]), number_in(found[2]));
        (*found[3] ? trap_unset_read : trap_missing_value)(rewrite, tree, offset);
    }
}

/* ---- Constants ------------------------------------------------------------------------------ */

/* A constant in static storage is in memory that cannot be written. One of a C++ class may have a
 * mutable member. */
static bool is_local_constant(const Tree *tree, const json_t *node) {
    const json_t *statement = node_parent(tree, node);
    const char *type = node_type(node);
    if (!node_is(node, "VarDecl") || !node_is(node_parent(tree, statement), "CompoundStmt") ||
        *node_string(node, "storageClass") || strstr(type, "volatile"))
        return false;
    return regex_occurs("(?m)\\*const$", type) ||
           regex_occurs(tree->is_cpp
                            ? "^const( (unsigned|signed|bool|char|short|int|long|float|double))+"
                              " ?(\\[\\d+\\])*$"
                            : "^const [^*(]*$",
                        type);
}

/* Only a variable that is used for more than its value can be changed behind its name. */
static bool is_exposed(const Tree *tree, const json_t *variable) {
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i], *parent = node_parent(tree, node);
        if (node_is(node, "DeclRefExpr") &&
            g_str_equal(node_referent(node), node_string(variable, "id")) &&
            !g_str_equal(node_string(parent, "castKind"), "LValueToRValue") &&
            !node_is(node_parent(tree, parent), "ArraySubscriptExpr"))
            return true;
    }
    return false;
}

/* Its bytes are compared when its block ends. */
static void trap_constant(Rewriter *rewrite, const Tree *tree, const json_t *variable) {
    g_autofree char *guard = g_strdup_printf(
        " struct runkey_constant runkey_guard_%1$s __attribute__((cleanup(runkey_check_constant)))"
        " = runkey_note_constant(&%1$s, sizeof %1$s, __builtin_LINE());",
        node_string(variable, "name"));
    rewrite_insert(rewrite, node_end(node_parent(tree, variable)), guard);
}

/* ---- Members -------------------------------------------------------------------------------- */

/* ASan sees only the ends of the whole struct. An array of one is the old way to end a struct that
 * is allocated with room to spare. */
static void trap_string_copy(Rewriter *rewrite, const json_t *call) {
    const json_t *target = node_child(node_child(call, 1), 0);
    if (!node_is(target, "MemberExpr") || !regex_occurs("(?m)^str(cpy|cat)$", callee_name(call)))
        return;
    g_auto(GStrv) array = regex_find("(?m)^char ?\\[(\\d+)\\]$", node_type(target));
    if (!array || number_in(array[1]) < 2)
        return;
    g_autofree char *after = g_strdup_printf(", %s, __builtin_LINE())", array[1]);
    rewrite_wrap(rewrite, call, "runkey_check_fit(", after);
}

/* ---- Alignment ------------------------------------------------------------------------------ */

/* UBSan passes over *(int *)(bytes + 1), in gcc and in a new clang, as the compiler knows that
 * address well enough to load from it safely. A typedef may lower an alignment, so only the
 * standard's own types are checked. */
static void trap_misaligned(Rewriter *rewrite, const Tree *tree, const json_t *cast) {
    const json_t *use = node_parent(tree, cast);
    while (node_is(use, "ParenExpr"))
        use = node_parent(tree, use);
    const char *type = node_string(json_object_get(cast, "type"), "qualType");
    if (!(g_str_equal(node_string(use, "opcode"), "*") || node_is(use, "ArraySubscriptExpr")) ||
        g_str_equal(node_string(node_parent(tree, use), "opcode"), "&") ||
        !regex_occurs(
            "\\A((const|volatile|unsigned|short|int|long|float|double|u?int\\d\\d_t) )+\\*\\z",
            type))
        return;
    g_autofree char *before = g_strdup_printf("((%s)runkey_check_aligned(", type);
    g_autofree char *after = g_strdup_printf(", __alignof__(*(%s)0), __builtin_LINE()))", type);
    rewrite_wrap(rewrite, cast, before, after);
}

/* ---- Function pointers ---------------------------------------------------------------------- */

bool traps_converts_function(const Tree *tree) {
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (g_str_equal(node_string(node, "castKind"), "BitCast") &&
            strstr(node_type(node), "(*)(") && node_start(node))
            return true;
    }
    return false;
}

/* The test goes last in the file, where every function has been declared. */
static void trap_indirect_call(Rewriter *rewrite, const Tree *tree, const json_t *callee) {
    size_t number = node_start(callee);
    g_autofree char *after =
        g_strdup_printf("; void runkey_call_%1$zu(void *, unsigned); "
                        "runkey_call_%1$zu(runkey_callee, __builtin_LINE()); runkey_callee; })",
                        number);
    rewrite_wrap(rewrite, callee, "({ __auto_type runkey_callee = ", after);
    g_autoptr(GString) test = g_string_new(NULL);
    g_string_printf(test, "void runkey_call_%zu(void *runkey_f, unsigned runkey_line) {", number);
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (node_is(node, "CompoundStmt") && node_is(node_parent(tree, node), "FunctionDecl") &&
            json_object_get(node_parent(tree, node), "isUsed"))
            g_string_append_printf(test,
                                   "if (runkey_f == %1$s && !__builtin_types_compatible_p(%2$s, "
                                   "__typeof__(&%1$s))) runkey_call_wrongly(runkey_line);",
                                   node_string(node_parent(tree, node), "name"), node_type(callee));
    }
    rewrite_insert(rewrite, strlen(tree->text) - 1, g_string_append(test, "}")->str);
}

void traps_add(Rewriter *rewrite, const Tree *tree) {
    trap_warnings(rewrite, tree);
    bool converts = !tree->is_cpp && traps_converts_function(tree);
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (is_local_constant(tree, node) && is_exposed(tree, node))
            trap_constant(rewrite, tree, node);
        if (node_is(node, "CallExpr"))
            trap_string_copy(rewrite, node);
        if (!node_is(node, "ImplicitCastExpr") &&
            g_str_equal(node_string(node, "castKind"), "BitCast"))
            trap_misaligned(rewrite, tree, node);
        if (node_is(node, "CallExpr") && converts && !*callee_name(node))
            trap_indirect_call(rewrite, tree, node_child(node, 0));
    }
}

void traps_pad_classes(Rewriter *rewrite, const Tree *tree) {
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (json_object_get(node, "bases") && tree->text[node_end(node) - 1] == '}')
            rewrite_insert(rewrite, node_end(node) - 1, " public: char runkey_padding[64]; ");
    }
}
