/* The order of evaluation, by experiment. In f() - g() or x + f() the language lets either operand
 * go first, but every compiler at hand may choose alike. So the program is rewritten to take the
 * order that clang does not, and run. Nothing here judges: it only picks what is worth turning. */
#include "runner/languages/c/tree.h"

#include <string.h>

/* What evaluating an operand may do. */
enum {
    READS = 1 << 0,     /* an object that something else could change meanwhile */
    CHANGES = 1 << 1,   /* or calls a function, which might */
    TEMPORARY = 1 << 2, /* makes an object that would die sooner if the operand were moved */
};

static bool kind_matches(const json_t *node, const char *pattern) {
    return regex_occurs(pattern, node_string(node, "kind"));
}

static bool is_assignment(const json_t *node) {
    return node_is(node, "CompoundAssignOperator") || g_str_equal(node_string(node, "opcode"), "=");
}

static bool is_step(const json_t *node) {
    const char *opcode = node_string(node, "opcode");
    return g_str_equal(opcode, "++") || g_str_equal(opcode, "--");
}

static bool is_read(const json_t *node) {
    return g_str_equal(node_string(node, "castKind"), "LValueToRValue");
}

/* The ids of the local variables that are only ever read and assigned by name. */
static GHashTable *find_unshared_variables(const Tree *tree) {
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i], *parent = node_parent(tree, node);
        bool local = node_is(node, "ParmVarDecl") || node_is(parent, "DeclStmt");
        if (local && !*node_string(node, "storageClass") && !strchr(node_type(node), '&'))
            g_hash_table_add(ids, (void *)node_string(node, "id"));
        if (node_is(node, "DeclRefExpr") && !is_read(parent) &&
            (tree->is_cpp || !(is_assignment(parent) || is_step(parent))))
            g_hash_table_remove(ids, node_referent(node));
    }
    return ids;
}

/* With no `unshared` variables, every read counts. */
static unsigned effects_of(const json_t *node, GHashTable *unshared) {
    if (node_is(node, "UnaryExprOrTypeTraitExpr"))
        return 0;
    unsigned effects = 0;
    if (is_read(node) && !(unshared && g_hash_table_contains(unshared, node_referent(node))))
        effects |= READS;
    if (is_assignment(node) || is_step(node) || kind_matches(node, "(Call|Construct|VAArg)Expr"))
        effects |= CHANGES;
    if (kind_matches(node, "Temporary|CompoundLiteral|StmtExpr|Lambda"))
        effects |= TEMPORARY;
    const json_t *child;
    for (size_t i = 0; (child = node_child(node, i)); i++)
        effects |= effects_of(child, unshared);
    return effects;
}

/* A flat list, with its elements in the order written, for a variable that is declared alone. */
static bool is_plain_initialiser(const Tree *tree, const json_t *list) {
    const json_t *statement = node_parent(tree, node_parent(tree, list)), *element;
    if (!node_is(statement, "DeclStmt") || node_child(statement, 1) ||
        !node_is(node_parent(tree, statement), "CompoundStmt"))
        return false;
    for (size_t i = 0, end = 0; (element = node_child(list, i)); i++) {
        if (node_is(element, "InitListExpr") || (node_start(element) && node_start(element) < end))
            return false;
        end = MAX(end, node_end(element));
    }
    return true;
}

/* In C++ the compilers already differ over arguments, and C++17 orders most of what else C leaves
 * open. */
static bool leaves_order_open(const Tree *tree, const json_t *node) {
    if (node_is(node, "InitListExpr"))
        return !tree->is_cpp && is_plain_initialiser(tree, node);
    if (node_is(node, "BinaryOperator"))
        return !regex_occurs(tree->is_cpp ? "^(&&|\\|\\||,|<<|>>|=|.*\\*(?<!^\\*))$"
                                          : "^(&&|\\|\\||,)$",
                             node_string(node, "opcode")) &&
               !strstr(node_type(node), "<dependent");
    return !tree->is_cpp && (node_is(node, "CallExpr") || node_is(node, "ArraySubscriptExpr") ||
                             node_is(node, "CompoundAssignOperator"));
}

static bool order_could_matter(const json_t *expression, GHashTable *unshared) {
    unsigned all = 0, active = 0;
    const json_t *operand;
    for (size_t i = 0; (operand = node_child(expression, i)); i++) {
        unsigned effects = effects_of(operand, unshared);
        all |= effects;
        active += effects != 0;
    }
    return active > 1 && all & CHANGES && !(all & TEMPORARY);
}

/* Outside a function nothing can be hoisted. */
static bool is_in_function(const Tree *tree, const json_t *node) {
    while (node && !node_is(node, "CompoundStmt"))
        node = node_parent(tree, node);
    return node;
}

/* A bit-field has no address by which to hold it. */
static bool is_bit_field(const Tree *tree, const json_t *node) {
    const char *member = node_string(node, "referencedMemberDecl");
    for (unsigned i = 0; *member && i < tree->nodes->len; i++)
        if (g_str_equal(node_string(tree->nodes->pdata[i], "id"), member))
            return json_object_get(tree->nodes->pdata[i], "isBitfield");
    return false;
}

GPtrArray *order_find_open(const Tree *tree) {
    g_autoptr(GHashTable) unshared = find_unshared_variables(tree);
    GPtrArray *open = g_ptr_array_new();
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        const json_t *node = tree->nodes->pdata[i];
        if (leaves_order_open(tree, node) && order_could_matter(node, unshared) &&
            is_in_function(tree, node) && !is_bit_field(tree, node_child(node, 0)))
            g_ptr_array_add(open, (void *)node);
    }
    return open;
}

/* clang goes from left to right, except in an assignment. Constants stay where they are. */
void order_reverse(Rewriter *rewrite, const json_t *expression) {
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    const json_t *operand;
    for (size_t i = 0; (operand = node_child(expression, i)); i++)
        if (effects_of(operand, NULL))
            g_ptr_array_insert(operands, is_assignment(expression) ? -1 : 0, (void *)operand);
    rewrite_hoist(rewrite, expression, operands);
}

/* ---- Two names for one object --------------------------------------------------------------- */

typedef struct {
    const json_t *lvalue;
    size_t operand;
    bool changes;
} Access;

typedef struct {
    const Tree *tree;
    GHashTable *unshared;
    GArray *found; /* Access */
} Accesses;

/* Its address is taken before the expression runs, so doing that must change nothing. */
static void add_access(const Accesses *accesses, Access access) {
    if (!(effects_of(access.lvalue, NULL) & ~READS) &&
        !is_bit_field(accesses->tree, access.lvalue) &&
        !g_hash_table_contains(accesses->unshared, node_referent(access.lvalue)))
        g_array_append_val(accesses->found, access);
}

/* Those that happen whenever the operand is evaluated. */
static void find_accesses(const Accesses *accesses, const json_t *node, size_t operand) {
    if (kind_matches(node, "UnaryExprOr|Conditional|StmtExpr|Generic|Choose") ||
        regex_occurs("(?m)^(&&|\\|\\||,)$", node_string(node, "opcode")))
        return;
    if (is_read(node) || is_step(node) || is_assignment(node))
        add_access(accesses, (Access){node_child(node, 0), operand, !is_read(node)});
    const json_t *child;
    for (size_t i = 0; (child = node_child(node, i)); i++)
        find_accesses(accesses, child, operand);
}

static void add_address(GString *text, const Tree *tree, const json_t *lvalue) {
    g_string_append_printf(text, "&(%.*s), ", (int)(node_end(lvalue) - node_start(lvalue)),
                           tree->text + node_start(lvalue));
}

static char *write_alias_checks(const Accesses *accesses) {
    GString *checks = g_string_new("(");
    const Access *all = (const Access *)accesses->found->data, *end = all + accesses->found->len;
    for (const Access *a = all; a < end; a++) {
        for (const Access *b = all; a->changes && b < end; b++) {
            if (a->operand == b->operand ||
                (*node_referent(a->lvalue) && *node_referent(b->lvalue)))
                continue;
            g_string_append(checks, "runkey_check_apart(");
            add_address(checks, accesses->tree, a->lvalue);
            add_address(checks, accesses->tree, b->lvalue);
            g_string_append(checks, "__builtin_LINE()), ");
        }
    }
    return g_string_free(checks, false);
}

void order_trap_aliases(Rewriter *rewrite, const Tree *tree, const GPtrArray *open) {
    g_autoptr(GHashTable) unshared = find_unshared_variables(tree);
    for (unsigned i = 0; i < open->len; i++) {
        const json_t *expression = open->pdata[i], *operand;
        g_autoptr(GArray) found = g_array_sized_new(false, false, sizeof(Access), 1);
        const Accesses accesses = {tree, unshared, found};
        if (is_assignment(expression))
            add_access(&accesses, (Access){node_child(expression, 0), 0, false});
        for (size_t j = 0; (operand = node_child(expression, j)); j++)
            find_accesses(&accesses, operand, j);
        g_autofree char *checks = write_alias_checks(&accesses);
        if (checks[1] && !kind_matches(expression, "ArraySubscript|InitList"))
            rewrite_wrap(rewrite, expression, checks, ")");
    }
}
