/* A layout from Graphviz. Its picture runs and fetches nothing, and its text drives no terminal. */
#include "engine/markup/graph.h"

#include "tests/fuzz/fuzz.h"

static bool check_layout(const char *text, unsigned width) {
    json_auto_t *layout = text ? json_loads(text, 0, NULL) : NULL;
    if (!json_is_object(layout))
        return false;
    g_autofree char *svg = graph_svg(layout);
    assert_inert(svg);
    json_auto_t *graph = graph_of_layout(layout);
    g_autoptr(Styled) styled = styled_new();
    styled_add_graph(styled, graph, width);
    assert_fit_for_terminal(styled);
    g_autofree char *description = graph_describe(graph);
    g_assert_true(g_utf8_validate(description, -1, NULL));
    return true;
}

bool fuzz_one(const GString *input) {
    g_autofree char *changed = with_a_value_replaced(input->str);
    check_layout(changed, 0);
    return check_layout(input->str, input->len % 90);
}
