/* Markdown, TeX and code, as a terminal and a page show them. */
#include "engine/bank/bank.h"
#include "engine/base/random.h"
#include "engine/base/text.h"
#include "engine/markup/highlight.h"
#include "engine/markup/html.h"
#include "engine/markup/markdown.h"
#include "engine/markup/styled.h"
#include "engine/markup/tex/tex.h"

#include <libxml/parser.h>
#include <string.h>

enum { ROUNDS = 1500 };

typedef struct {
    const char *given, *expected;
} Case;

static char *flatten(const Styled *styled) {
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < styled->lines->len; i++) {
        const GArray *line = styled->lines->pdata[i];
        g_string_append(text, i ? "\n" : "");
        for (unsigned j = 0; j < line->len; j++) {
            g_assert_null(strpbrk(g_array_index(line, Span, j).text, "\t\n\r\033"));
            g_string_append(text, g_array_index(line, Span, j).text);
        }
    }
    return g_string_free(text, false);
}

static char *on_terminal(const char *markdown, unsigned width, bool coloured) {
    g_autoptr(Styled) styled = styled_new();
    styled->coloured = coloured;
    styled_add_markdown(styled, markdown, width);
    return flatten(styled);
}

/* The text of the page, as read by an XML parser, which must find it well formed. */
static char *on_page(const char *markdown, HtmlStyling styling) {
    g_autoptr(GString) html = g_string_new("<body>");
    html_add_markdown(html, markdown, styling);
    g_string_append(html, "</body>");
    xmlDoc *document = xmlReadMemory(html->str, html->len, NULL, "UTF-8", XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
    char *text = g_strdup((const char *)content);
    xmlFree(content);
    xmlFreeDoc(document);
    return text;
}

static void check_terminal(const char *markdown, unsigned width, const char *expected) {
    g_autofree char *shown = on_terminal(markdown, width, false);
    g_assert_cmpstr(shown, ==, expected);
}

static void check_html(const char *markdown, const char *expected) {
    g_autoptr(GString) html = g_string_new(NULL);
    html_add_markdown(html, markdown, HTML_CLASSES);
    g_assert_cmpstr(g_strchomp(html->str), ==, expected);
}

static char *repeated(const char *text, unsigned count) {
    GString *all = g_string_new(NULL);
    while (count--)
        g_string_append(all, text);
    return g_string_free(all, false);
}

/* ---- Prose ---------------------------------------------------------------------------------- */

static void test_prose_about_code_is_unchanged(void) {
    const char *const sentences[] = {"#include <stdio.h>",
                                     "a<b && c>d",
                                     "vector<std::string> v",
                                     "<script>alert(1)</script>",
                                     "a*b*c",
                                     "x*y + a*b",
                                     "*p*2",
                                     "2**n**2",
                                     "(a)*b*(c)",
                                     "__func__ and __init__",
                                     "snake_case_name",
                                     "$5 and $6",
                                     "5$ or 6$",
                                     "$5-$6",
                                     "${a} and ${b}",
                                     "table[i](x)",
                                     "[x](javascript:go)",
                                     "p = &copy;",
                                     "<root@localhost>",
                                     "FOLLOW(A) = {b, $} and FOLLOW(B) = {$}",
                                     "M[A,$] or M[B,$]",
                                     "($, a) and (b, $)",
                                     "^a+$|^b+$",
                                     "id+id$ then id$",
                                     "{ $$ = $1 + $3; } what is $$?",
                                     "$$ is the head, and $$ is set",
                                     "$$ or $$",
                                     "(a|b)*abb(a|b)*.",
                                     "[a-z]*[0-9]*",
                                     "Σ*aΣ*",
                                     ".*a.*",
                                     "{+, *} and {*, /}",
                                     "'*' and '*'",
                                     "/*note*/",
                                     "[_a-z][a-z_]*",
                                     "\\d+\\.\\d*\\$",
                                     "[0-9]+\\.[0-9]+",
                                     "\\(a\\|b\\)\\*",
                                     "[0-9]: digit",
                                     "*p is a char*",
                                     "*q = 0 or [a-z]*",
                                     "_a_b_",
                                     "Here is a grammar in which S is the start symbol\nS -> a S",
                                     "[a-z](\\.\\w+)*",
                                     "t[i](a&$b)",
                                     "<expr> ::= <term> <op>",
                                     "S -> A B\nA -> a | epsilon\nB -> b",
                                     "S' -> S $\nS -> a $",
                                     "stmt -> if expr then stmt else stmt\n| other stuff",
                                     "The code is:\nt1 = a * b\nt2 = t1 + c"};
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
        check_terminal(sentences[i], 0, sentences[i]);
        g_autofree char *page = on_page(sentences[i], HTML_CLASSES);
        g_autoptr(GString) unbroken = g_string_new(sentences[i]); /* a page has <br/> for it */
        g_string_replace(unbroken, "\n", "", 0);
        g_assert_cmpstr(g_strchomp(page), ==, unbroken->str);
    }
}

static void test_blocks_read_without_colour(void) {
    static const Case cases[] = {
        {"Call `f()` *now*,\n**twice**.", "Call f() now, twice."},
        {"End with `;`, not `.`", "End with ‘;’, not ‘.’"},
        {"one\r\n\r\n    two", "one\n\ntwo"},
        {"Which of the\nfollowing is\ntrue?", "Which of the following is true?"},
        {"{$} takes $n^2$ steps, a\\*b *or* \\$", "{$} takes n² steps, a*b or $"},
        {"one\\\ntwo", "one\ntwo"},
        {"# Heap\n### Stack", "Heap\n════\n\nStack"},
        {"- a\n  - b\n- c", "• a\n  • b\n• c"},
        {"9. a\n9. b", " 9. a\n10. b"},
        {"- **B.** a\n- **D.** b", "B. a\nD. b"},
        {"> a\n>\n> b", "│ a\n│\n│ b"},
        {"![a stack](stack.png)", "[missing picture: a stack]"},
        {"[spec](https://example.org) <http://example.org>",
         "spec (https://example.org) http://example.org"},
        {"&lt;&#955;&#27;[2J \033[2J \xff", "<λ\\x1b[2J \\x1b[2J \\xff"},
        {"```go numbered\nif x {\n\ta\tb\n\n```", " 1 │ if x {\n 2 │     a   b\n 3 │"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        check_terminal(cases[i].given, 0, cases[i].expected);
}

static void test_wrapping(void) {
    check_terminal("one two three", 7, "one two\nthree");
    check_terminal("abcdefgh", 3, "abc\ndef\ngh");
    check_terminal("say `a b c` now", 8, "say\na b c\nnow");
    check_terminal("日本語です。", 5, "日本\n語で\nす。");
    check_terminal("e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301\ne\u0301");
    check_terminal("日本", 1, "日\n本");
    check_terminal("1. one two", 7, "1. one\n   two");
    check_terminal("```\na long line\n```", 4, "│ a long line");
}

static void test_tables(void) {
    const char *table = "| Call | N |\n|---|--:|\n| `a|b` in a loop | 7 |\n| 日本 | 12 |\n";
    check_terminal(table, 0,
                   "Call          │  N\n"
                   "──────────────┼───\n"
                   "a|b in a loop │  7\n"
                   "日本          │ 12");
    check_terminal(table, 15,
                   "Call       │  N\n"
                   "───────────┼───\n"
                   "a|b in a   │  7\n"
                   "loop       │\n"
                   "───────────┼───\n"
                   "日本       │ 12");
    check_terminal(table, 11, "Call: a|b\nin a loop\nN: 7\n\nCall: 日本\nN: 12");
}

static void test_tex(void) {
    static const Case cases[] = {
        {"$\\Theta(n^2\\log_2 n)$", "Θ(n² log₂ n)"},
        {"$O(n\\log\\log n)$", "O(n log log n)"},
        {"$2^10 + 2^{n - 1} + 2^{n/2} + x_q$", "2¹⁰ + 2ⁿ⁻¹ + 2^(n/2) + x_q"},
        {"$2^{2^n}$", "2^(2ⁿ)"},
        {"$a_i\\le b_{i+1}$ and $c*d \\ne e*f$", "aᵢ ≤ bᵢ₊₁ and c*d ≠ e*f"},
        {"$\\left\\lfloor \\frac{n+1}{2} \\right\\rfloor$", "⌊(n+1)/2⌋"},
        {"$\\lceil\\log n\\rceil$", "⌈log n⌉"},
        {"$\\frac{1}{2n} = \\frac{1}{2}n = 3\\frac12 = \\frac{1}{2}\\pi$",
         "1/(2n) = (1/2)n = 3(1/2) = (1/2)π"},
        {"$\\sqrt{n+1} + \\sqrt[3]{n} + \\sqrt{2}n$", "√(n+1) + ³√n + √(2)n"},
        {"$$\\sum_{i=1}^{n} i \\text{ if a_b}$$", "∑ᵢ₌₁ⁿ i if a_b"},
        {"$x_\\mathrm{max} \\in \\mathbb{N} \\cup \\{0\\}$", "xₘₐₓ ∈ ℕ ∪ {0}"},
        {"${x^2}^3 + x\\sqrt[3]{n} + \\sqrt{x^2} + a/\\frac{b}{c}$",
         "(x²)³ + x(³√n) + √(x²) + a/(b/c)"},
        {"$2^{a*b} + x_q^2 + 90^\\circ + {n \\choose 2}$", "2^(a*b) + x_(q)² + 90° + C(n, 2)"},
        {"$\\bar A\\bar B + \\overline{AB} + \\overline{\\overline{C}}$",
         "A\u0304B\u0304 + ‾(AB) + ‾(C\u0304)"},
        {"$$\\overline{\\bar A\\bar B} + C$$", "___\n_ _\nA B + C"},
        {"$p \\xrightarrow{a} q \\not\\in \\sigma_{x>1}(R \\leftouterjoin S)$",
         "p ─a→ q ∉ σ_(x>1)(R ⟕ S)"},
        {"$\\begin{cases} 1 & \\text{if $n<2$} \\\\ n & \\text{else} \\end{cases}$",
         "⎧ 1  if n<2\n⎩ n  else"},
        {"$$a &= b\n+ c \\\\\n&= d$$", "a = b + c\n  = d"},
        {"$\\begin{array}{|l|r} \\hline a & 10 \\\\ \\hline bb & 2 \\end{array}$",
         "┌────┬───\n│ a  │ 10\n├────┼───\n│ bb │  2"},
        {"a|b\n---|---\n$|x|$|1\n$S | id$", "a   │ b\n────┼────\n|x| │ 1\n$S  │ id$"},
        {"**A.** $\\begin{matrix}1\\\\2\\end{matrix}$ $$x$$", "A.\n  1\n  2\n  x"},
        {"take $T,$ and $x=$ then", "take T, and x= then"},
        {"$a \\equiv \\binom{n}{k} \\pmod{m}$", "a ≡ C(n, k) (mod m)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        check_terminal(cases[i].given, 0, cases[i].expected);
        g_free(on_page(cases[i].given, HTML_CLASSES));
    }
    check_terminal("$\\begin{bmatrix} 100&200&300 \\\\ 4&5&6 \\end{bmatrix}$", 15,
                   "[100, 200, 300;\n4, 5, 6]");
    check_html("$x<\\text{<b>}$",
               "<p><math><mi>x</mi><mspace width=\"0.28em\"></mspace>"
               "<mo lspace=\"0\" rspace=\"0\" stretchy=\"false\">&lt;</mo><mspace width=\"0.28em\">"
               "</mspace><mrow><mtext>&lt;b&gt;</mtext></mrow></math></p>");
}

static void test_tex_for_mathjax(void) {
    static const Case cases[] = {
        {"2^10 + 5% \\lcm", "2^{10} + 5\\% \\operatorname{lcm}"},
        {"\\text{a\\_b {c} $x$}", "\\text{a}\\_\\text{b }\\{\\text{c}\\}\\text{ }x\\text{}"},
        {"a &= b \\\\ &= c", "\\begin{aligned}a &= b \\\\ &= c\\end{aligned}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Tex) tex = tex_parse(cases[i].given);
        g_assert_cmpstr(tex->portable, ==, cases[i].expected);
    }
}

static void test_any_tex(void) {
    static const char *const pieces[] = {"x",
                                         "12",
                                         "é",
                                         " ",
                                         "{",
                                         "}",
                                         "{}",
                                         "^",
                                         "_",
                                         "&",
                                         "\\\\",
                                         "[",
                                         "]",
                                         "<",
                                         "\\frac",
                                         "\\sqrt",
                                         "\\bar ",
                                         "\\text{",
                                         "\\left(",
                                         "\\right.",
                                         "\\hline",
                                         "\\not",
                                         "\\over ",
                                         "\\sum",
                                         "\\limits",
                                         "\\xrightarrow",
                                         "\\underline",
                                         "\\mathbb",
                                         "\\begin{bmatrix}",
                                         "\\end{bmatrix}",
                                         "\\begin{array}{|c}1\\\\2\\end{array}"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(GString) markdown = g_string_new("$$\\pi ");
        for (unsigned i = 0; i < round % 9; i++)
            g_string_append(markdown, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_string_append(markdown, " $$");
        g_free(on_terminal(markdown->str, round % 30, false));
        g_free(on_page(markdown->str, round % 4 ? HTML_CLASSES : HTML_INLINE_STYLES));
    }
}

static void test_direction(void) {
    check_html(
        "TCP הוא פרוטוקול\n\nThe word שלום is a greeting",
        "<div dir=\"rtl\"><p>TCP הוא פרוטוקול</p>\n</div><p>The word שלום is a greeting</p>");
}

/* ---- Code ----------------------------------------------------------------------------------- */

/* Shows each token that is not plain as its role's initial and its text: k[if]. */
static void check_tokens(const char *language, const char *code, const char *expected) {
    static const char initials[ROLE_COUNT] = {
        [ROLE_KEYWORD] = 'k', [ROLE_TYPE] = 't',    [ROLE_STRING] = 's',
        [ROLE_NUMBER] = 'n',  [ROLE_COMMENT] = 'c', [ROLE_DIRECTIVE] = 'd'};
    g_autoptr(GArray) tokens = highlight(code, language);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (unsigned i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->role == ROLE_PLAIN)
            g_string_append_len(shown, token->text, token->length);
        else
            g_string_append_printf(shown, "%c[%.*s]", initials[token->role], (int)token->length,
                                   token->text);
    }
    g_assert_cmpstr(shown->str, ==, expected);
}

static void test_highlighting(void) {
    check_tokens("c", "#include <a.h>\nint x1 = 0xe+1.5e-3;",
                 "d[#include <a.h>]\nt[int] x1 = n[0xe]+n[1.5e-3];");
    check_tokens("C", "if (\"/*\\\"\" + '\"') /* a\nif */",
                 "k[if] (s[\"/*\\\"\"] + s['\"']) c[/* a]\nc[if */]");
    check_tokens("c", "\"open\nelse", "s[\"open]\nk[else]");
    check_tokens("cpp", "new R\"x(a)\")x\" 1'000", "k[new] s[R\"x(a)\")x\"] n[1'000]");
    check_tokens("go", "//go:noinline\nvar é = `\\` // x",
                 "d[//go:noinline]\nk[var] é = s[`\\`] c[// x]");
    check_tokens("python", "if f'''a'\n''' // 2: # x", "k[if] s[f'''a']\ns['''] // n[2]: c[# x]");
    check_tokens("rust", "fn f<'a>() { dbg!('a', 0..9, r#\"\"\"#) }",
                 "k[fn] f<'a>() { d[dbg!](s['a'], n[0]..n[9], s[r#\"\"\"#]) }");
    check_tokens("frames", "procedure p(x) print \"\\\" end",
                 "k[procedure] p(x) k[print] s[\"\\\"] k[end]");
    check_tokens("frames", "p(name x, value, value-result y)",
                 "p(d[name] x, value, d[value-result] y)");
    check_tokens("cobol", "if 1", "if 1");
    check_tokens(NULL, "if 1", "if 1");
}

static void test_html(void) {
    check_html("*a* **b** `c`", "<p><em>a</em> <strong>b</strong> <code>c</code></p>");
    check_html("[a](https://example.org/\\\"&amp;)",
               "<p><a href=\"https://example.org/&quot;&amp;\" rel=\"noreferrer\">a</a></p>");
    check_html("![a](https://example.org/a.png)", "<p>[missing picture: a]</p>");
    check_html("- **A.** a\n- **C.** c",
               "<ol type=\"A\">\n<li>a</li>\n<li value=\"3\">c</li>\n</ol>");
    check_html("```c numbered\n\tif\nx\n```",
               "<pre class=\"code numbered\"><code><span class=\"line\">\t"
               "<span class=\"tok-keyword\">if</span>\n</span><span "
               "class=\"line\">x\n</span></code></pre>");
}

static void test_a_phrase_opens_no_block(void) {
    static const Case cases[] = {
        {"> 0", "<p>&gt; 0</p>\n"},
        {"1. *first*", "<p>1. <em>first</em></p>\n"},
        {"- 1", "<p>- 1</p>\n"},
        {"# of calls", "<p># of calls</p>\n"},
        {"***", "<p>***</p>\n"},
        {"[1]: x", "<p>[1]: x</p>\n"},
        {"a\n\n- b\n- c", "<p>a</p>\n<ul>\n<li>b</li>\n<li>c</li>\n</ul>\n"},
        {"```\na\nb\n```", "<pre class=\"code\"><code>a\nb\n</code></pre>\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) markdown = g_string_new(NULL), html = g_string_new(NULL);
        markdown_add_inline(markdown, cases[i].given);
        html_add_markdown(html, markdown->str, HTML_CLASSES);
        g_assert_cmpstr(html->str, ==, cases[i].expected);
    }
}

static void test_an_answer_stays_text_in_code(void) {
    static const Case cases[] = {
        {"It is `${answer}`, *so*.", "<p>It is <code>* ``` # `x`</code>, <em>so</em>.</p>"},
        {"``f(${answer})``", "<p><code>f(* ``` # `x`)</code></p>"},
        {"`` ` `` and ${answer}", "<p><code>`</code> and * ``` # `x`</p>"},
        {"```\n${answer}\n```\n\nEnd.",
         "<pre class=\"code\"><code>*\n```\n# `x`\n</code></pre>\n<p>End.</p>"},
        {"- ```\n  ${answer}\n  ```",
         "<ul>\n<li><pre class=\"code\"><code>*\n```\n# `x`\n</code></pre>\n</li>\n</ul>"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *filled = markdown_fill_answer(cases[i].given, "*\n```\n# `x`");
        check_html(filled, cases[i].expected);
    }
}

/* ---- Properties ----------------------------------------------------------------------------- */

static const char *const pieces[] = {
    "a*b*c",  "$5 and $6", "__func__", "<stdio.h>", "<a:b>",  "<http://a>", "[a](b)", "![a](b)",
    "[a]: b", "&amp;",     "&#35;",    "1.",        "2)",     "---",        "===",    "~~~",
    "```",    "``",        "`",        "*",         "**",     "_",          "$",      "\\",
    "|",      "#",         ">",        "<",         "-",      "+",          ":",      "!",
    "[",      "]",         "(",        ")",         "{",      "}",          "^",      "&",
    ";",      "\"",        "'",        "/*",        " ",      " ",          "    ",   "a",
    "7",      "é",         "日",       "\u0301",    "\u00a0", "\ufffe",     "\033",   "\r",
    "\xff",   "\\frac",    "\\sqrt[",  "\\log",     "\\text", "\\hat"};

static char *random_text(Random *random, unsigned most, const char *const *extras) {
    GString *text = g_string_new(NULL);
    for (unsigned count = 1 + random_below(random, most); count--;) {
        if (extras && random_below(random, 4) == 0)
            g_string_append(text, extras[random_below(random, g_strv_length((char **)extras))]);
        else
            g_string_append(text, pieces[random_below(random, G_N_ELEMENTS(pieces))]);
    }
    return g_string_free(text, false);
}

#define WRAPPED "a sentence that is long enough to be wrapped at"

/* Where a phrase may stand, and what each renderer then writes around it. */
static const struct {
    const char *markdown[2], *terminal, *page[2];
} places[] = {
    {{"", ""}, "", {"", "\n"}},
    {{WRAPPED "\n", ""}, WRAPPED " ", {WRAPPED " ", "\n"}},
    {{"### ", ""}, "", {"", "\n"}},
    {{"- ", ""}, "• ", {"\n", "\n\n"}},
    {{"| h |\n|---|\n| ", " |"}, NULL, {"\nh\n\n", "\n\n"}},
};

static void check_phrase(const char *phrase, const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *markdown =
            g_strconcat(places[i].markdown[0], phrase, places[i].markdown[1], NULL);
        g_autofree char *page = on_page(markdown, i % 2 ? HTML_CLASSES : HTML_INLINE_STYLES);
        g_autofree char *expected_page =
            g_strconcat(places[i].page[0], text, places[i].page[1], NULL);
        g_assert_cmpstr(page, ==, expected_page);

        g_autofree char *shown = on_terminal(markdown, 0, true);
        g_autofree char *expected =
            g_strconcat(places[i].terminal ? places[i].terminal : "", text, NULL);
        g_assert_cmpstr(places[i].terminal ? shown : strrchr(shown, '\n') + 1, ==, expected);
    }
}

static void test_text_and_code_come_back(void) {
    Random random = random_new(1, "phrases");
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(GString) markdown = g_string_new(NULL);
        g_autoptr(GString) expected = g_string_new(NULL);
        for (unsigned parts = 1 + random_below(&random, 3); parts--;) {
            g_autofree char *text = random_text(&random, 4, NULL);
            g_autofree char *printable = text_printable(text, -1);
            (random_below(&random, 2) ? markdown_add_text : markdown_add_code)(markdown, text);
            g_string_append(expected, printable);
        }
        check_phrase(markdown->str, expected->str);
    }
}

static void test_blocks_come_back(void) {
    const char *const languages[] = {NULL, "c", "cpp", "go", "python", "rust", "frames", "a` b"};
    Random random = random_new(1, "blocks");
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autofree char *lines = random_text(&random, 12, (const char *[]){"\n", "\n", "\t", NULL});
        g_autofree char *text = g_strconcat(lines, "\n", NULL);
        g_autofree char *printable = text_printable(text, -1);
        const char *language = languages[round % G_N_ELEMENTS(languages)];
        g_autoptr(GString) markdown = g_string_new(NULL);
        markdown_add_block(markdown, text, language, true);

        g_autofree char *page =
            on_page(markdown->str, round % 3 ? HTML_CLASSES : HTML_INLINE_STYLES);
        g_autofree char *expected_page = g_strconcat(printable, "\n", NULL);
        g_assert_cmpstr(page, ==, expected_page);

        g_autoptr(Styled) unparsed = styled_new();
        styled_add_code(unparsed, text, NULL, true);
        g_autofree char *expected = flatten(unparsed);
        check_terminal(markdown->str, 20, expected);
    }
}

static void test_any_markdown_is_safe(void) {
    const char *const structure[] = {
        "\n",         "\n\n", "\n- ", "\n> ", "\n  1. ", "\n```", "\t", "$", "\n\na|b\n---|--:\n",
        "\n- **A.**", NULL};
    Random random = random_new(1, "documents");
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autofree char *markdown = random_text(&random, 60, structure);
        g_autofree char *shown = on_terminal(markdown, round % 30, round % 2);
        g_autofree char *printable = text_printable(shown, -1);
        g_assert_cmpstr(shown, ==, printable);
        g_free(on_page(markdown, HTML_INLINE_STYLES));
    }
}

/* ---- Limits --------------------------------------------------------------------------------- */

static void test_deep_nesting_keeps_the_text(void) {
    static const char *const nests[][3] = {{"", "> ", ""},           {"", "- ", ""},
                                           {"", "*a ", " a*"},       {"$", "{", "}"},
                                           {"$", "\\frac{1}{", "}"}, {"$", "\\sqrt[", "]"}};
    for (size_t i = 0; i < G_N_ELEMENTS(nests); i++) {
        g_autofree char *opening = repeated(nests[i][1], 2000);
        g_autofree char *closing = repeated(nests[i][2], 2000);
        g_autofree char *markdown =
            g_strconcat(nests[i][0], opening, "core", closing, nests[i][0], NULL);
        g_autofree char *shown = on_terminal(markdown, 0, false);
        g_autofree char *page = on_page(markdown, HTML_CLASSES);
        g_assert_nonnull(strstr(shown, "core"));
        g_assert_nonnull(strstr(page, "core"));
    }
}

static void test_swelling_markdown_is_shown_as_written(void) {
    g_autofree char *header = repeated("|a", 100);
    g_autofree char *rule = repeated("|---", 100);
    g_autofree char *rows = repeated("|b\n", 500);
    g_autofree char *table = g_strconcat(header, "|\n", rule, "|\n", rows, NULL);
    g_autofree char *page = on_page(table, HTML_CLASSES);
    g_assert_true(g_str_has_prefix(page, table));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    bank_ship_languages();
    g_test_add_func("/markup/prose-about-code", test_prose_about_code_is_unchanged);
    g_test_add_func("/markup/without-colour", test_blocks_read_without_colour);
    g_test_add_func("/markup/wrapping", test_wrapping);
    g_test_add_func("/markup/tables", test_tables);
    g_test_add_func("/markup/tex", test_tex);
    g_test_add_func("/markup/tex-for-mathjax", test_tex_for_mathjax);
    g_test_add_func("/markup/any-tex", test_any_tex);
    g_test_add_func("/markup/direction", test_direction);
    g_test_add_func("/markup/highlighting", test_highlighting);
    g_test_add_func("/markup/html", test_html);
    g_test_add_func("/markup/phrases", test_a_phrase_opens_no_block);
    g_test_add_func("/markup/answer-in-code", test_an_answer_stays_text_in_code);
    g_test_add_func("/markup/phrases-come-back", test_text_and_code_come_back);
    g_test_add_func("/markup/blocks-come-back", test_blocks_come_back);
    g_test_add_func("/markup/any-markdown", test_any_markdown_is_safe);
    g_test_add_func("/markup/deep-nesting", test_deep_nesting_keeps_the_text);
    g_test_add_func("/markup/swelling", test_swelling_markdown_is_shown_as_written);
    return g_test_run();
}
