/* Reads TeX by recursive descent. What Unicode cannot raise, lower or stack is written in line,
 * with the brackets that keep its meaning: 2^(n/2), (a + b)/2. */
#include "engine/markup/tex.h"

#include <stdbool.h>
#include <string.h>

enum { DEEPEST = 16 };

typedef struct {
    const char *at;
    unsigned depth;
    bool in_text;
} TexReader;

/* A family of commands: "name=replacement" or a bare name, each between spaces. */
typedef struct {
    void (*add)(GString *out, TexReader *reader, const char *replacement);
    const char *commands;
} Family;

static void add_atom(GString *out, TexReader *reader);
static bool starts_factor(const char *tex);

static void skip_spaces(TexReader *reader) {
    reader->at += strspn(reader->at, " \t\n");
}

static void add_space(GString *out) {
    if (out->len && out->str[out->len - 1] != ' ')
        g_string_append_c(out, ' ');
}

static void drop_space(GString *out) {
    if (out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
}

static bool ends_with_one_of(const GString *out, const char *characters) {
    const char *last = g_utf8_find_prev_char(out->str, out->str + out->len);
    return !last || strstr(characters, last);
}

static void add_until(GString *out, TexReader *reader, char closing) {
    while (*reader->at && *reader->at != closing)
        add_atom(out, reader);
    reader->at += *reader->at != '\0';
}

static char *read_argument(TexReader *reader) {
    GString *argument = g_string_new(NULL);
    skip_spaces(reader);
    if (*reader->at && *reader->at != '}')
        add_atom(argument, reader);
    drop_space(argument);
    return g_string_free(argument, false);
}

/* Puts an operand in brackets, unless it is one number or symbol, with or without scripts. */
static void add_operand(GString *out, const char *operand) {
    const char *rest = operand + strspn(operand, "0123456789.");
    if (rest == operand && *rest)
        rest = g_utf8_next_char(rest);
    while (*rest && (g_unichar_type(g_utf8_get_char(rest)) == G_UNICODE_MODIFIER_LETTER ||
                     g_unichar_type(g_utf8_get_char(rest)) == G_UNICODE_OTHER_NUMBER))
        rest = g_utf8_next_char(rest);
    g_string_append_printf(out, *rest ? "(%s)" : "%s", operand);
}

/* ---- Scripts -------------------------------------------------------------------------------- */

typedef struct {
    char mark;
    const char *plain, *shifted;
} Alphabet;

static const Alphabet raised = {'^', "0123456789+-=()abcdefghijklmnoprstuvwxyzT*",
                                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ*"};
static const Alphabet lowered = {'_', "0123456789+-=()aehijklmnoprstuvx,",
                                 "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ,"};

/* Adds nothing unless every character has a shifted form. */
static bool add_shifted(GString *out, const char *text, const Alphabet *script) {
    size_t start = out->len;
    for (const char *at = text; *at; at++) {
        const char *plain = strchr(script->plain, *at);
        if (plain) {
            const char *shifted = g_utf8_offset_to_pointer(script->shifted, plain - script->plain);
            g_string_append_unichar(out, g_utf8_get_char(shifted));
        } else if (*at != ' ' || (at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]))) {
            g_string_truncate(out, start);
            return false;
        }
    }
    return true;
}

static void add_script(GString *out, TexReader *reader, const Alphabet *script) {
    /* TeX would raise only the 1 of 2^10, which nobody means. */
    size_t digits = strspn(reader->at, G_CSET_DIGITS);
    g_autofree char *argument = digits ? g_strndup(reader->at, digits) : read_argument(reader);
    reader->at += digits;
    drop_space(out);
    if (add_shifted(out, argument, script))
        return;
    bool alone = g_utf8_strlen(argument, -1) == 1 && !g_ascii_isalnum(*reader->at);
    g_string_append_printf(out, alone ? "%c%s" : "%c(%s)", script->mark, argument);
}

/* ---- Commands ------------------------------------------------------------------------------- */

static void add_symbol(GString *out, G_GNUC_UNUSED TexReader *reader, const char *symbol) {
    g_string_append(out, symbol);
}

static void add_gap(GString *out, G_GNUC_UNUSED TexReader *reader, const char *symbol) {
    drop_space(out);
    add_space(g_string_append(out, symbol));
}

static void add_relation(GString *out, G_GNUC_UNUSED TexReader *reader, const char *symbol) {
    add_space(out);
    add_space(g_string_append(out, symbol));
}

static void add_opening(GString *out, TexReader *reader, const char *symbol) {
    g_string_append(out, symbol);
    skip_spaces(reader);
}

static void add_closing(GString *out, G_GNUC_UNUSED TexReader *reader, const char *symbol) {
    drop_space(out);
    g_string_append(out, symbol);
}

static void add_size(G_GNUC_UNUSED GString *out, TexReader *reader,
                     G_GNUC_UNUSED const char *none) {
    reader->at += *reader->at == '.';
}

static void add_function(GString *out, TexReader *reader, const char *name) {
    if (!ends_with_one_of(out, "([{/⌊⌈"))
        add_space(out);
    g_string_append(out, name);
    while (*reader->at == '_' || *reader->at == '^')
        add_atom(out, reader);
    if (*reader->at != '(' && !g_str_has_prefix(reader->at, "\\left"))
        add_space(out);
}

static void add_argument(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    g_autofree char *argument = read_argument(reader);
    g_string_append(out, argument);
}

static void add_words(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    bool was_in_text = reader->in_text;
    reader->in_text = true;
    skip_spaces(reader);
    if (*reader->at == '{')
        add_atom(out, reader);
    reader->in_text = was_in_text;
}

static void add_fraction(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    g_autofree char *above = read_argument(reader);
    g_autofree char *below = read_argument(reader);
    /* Next to a factor or a power, 1/2n and 31/2 would be other numbers. */
    bool touches = !ends_with_one_of(out, " ([{⌊⌈=+-<>,") || starts_factor(reader->at);
    g_string_append(out, touches ? "(" : "");
    add_operand(out, above);
    add_operand(g_string_append_c(out, '/'), below);
    g_string_append(out, touches ? ")" : "");
}

static void add_binomial(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    g_autofree char *above = read_argument(reader);
    g_autofree char *below = read_argument(reader);
    g_string_append_printf(out, "C(%s, %s)", above, below);
}

static void add_root(GString *out, TexReader *reader, const char *sign) {
    if (*reader->at == '[') {
        g_autoptr(GString) degree = g_string_new(NULL);
        reader->at++;
        add_until(degree, reader, ']');
        if (!add_shifted(out, degree->str, &raised))
            g_string_append_printf(out, "[%s]", degree->str);
    }
    g_autofree char *argument = read_argument(reader);
    g_string_append(out, sign);
    if (starts_factor(reader->at))
        g_string_append_printf(out, "(%s)", argument);
    else
        add_operand(out, argument);
}

static void add_accent(GString *out, TexReader *reader, const char *mark) {
    g_autofree char *argument = read_argument(reader);
    for (const char *at = argument; *at; at = g_utf8_next_char(at)) {
        g_string_append_unichar(out, g_utf8_get_char(at));
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append(out, mark);
    }
}

static void add_number_set(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    static const Alphabet sets = {0, "NZQRC", "ℕℤℚℝℂ"};
    g_autofree char *argument = read_argument(reader);
    if (!add_shifted(out, argument, &sets))
        g_string_append(out, argument);
}

static void add_modulus(GString *out, TexReader *reader, G_GNUC_UNUSED const char *none) {
    g_autofree char *argument = read_argument(reader);
    add_space(out);
    g_string_append_printf(out, "(mod %s)", argument);
}

static const Family families[] = {
    {add_symbol,
     " alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ iota=ι kappa=κ"
     " lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=φ varphi=φ chi=χ psi=ψ"
     " omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω infty=∞"
     " emptyset=∅ varnothing=∅ partial=∂ nabla=∇ ell=ℓ top=⊤ bot=⊥ prime=′ ldots=… dots=… cdots=⋯"
     " pm=± ast=* star=⋆ vert=| backslash=\\ { } % $ & # _ |=‖ != "},
    {add_relation,
     " le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ ne=≠ neq=≠ lt=< gt=> ll=≪ gg=≫ approx=≈ sim=∼"
     " equiv=≡ cong=≅ propto=∝ in=∈ notin=∉ subset=⊂ subseteq=⊆ supset=⊃ supseteq=⊇ cup=∪ cap=∩"
     " setminus=∖ times=× cdot=· div=÷ circ=∘ oplus=⊕ otimes=⊗ land=∧ wedge=∧ lor=∨ vee=∨ mid=|"
     " to=→ rightarrow=→ longrightarrow=→ gets=← leftarrow=← leftrightarrow=↔ mapsto=↦ uparrow=↑"
     " downarrow=↓ Rightarrow=⇒ implies=⇒ Leftarrow=⇐ Leftrightarrow=⇔ iff=⇔ vdash=⊢ models=⊨"
     " mod bmod=mod "},
    {add_function, " log lg ln exp sin cos tan min max gcd lcm lim det deg Pr sum=∑ prod=∏ int=∫ "},
    {add_opening, " lfloor=⌊ lceil=⌈ langle=⟨ lbrace={ lvert=| neg=¬ lnot=¬ forall=∀ exists=∃ "},
    {add_closing, " rfloor=⌋ rceil=⌉ rangle=⟩ rbrace=} rvert=| "},
    {add_gap, " ,= ;= := quad= qquad= \\=; "},
    {add_size, " left right big Big bigl bigr Bigl Bigr displaystyle limits "},
    {add_argument, " mathrm mathbf mathit mathsf mathtt mathcal boldsymbol "},
    {add_words, " text textrm textbf textit texttt textsf mbox operatorname "},
    {add_fraction, " frac dfrac tfrac "},
    {add_binomial, " binom "},
    {add_root, " sqrt=√ "},
    {add_accent, " bar=\u0304 overline=\u0305 hat=\u0302 tilde=\u0303 vec=\u20d7 "},
    {add_number_set, " mathbb "},
    {add_modulus, " pmod "},
};

static char *find_replacement(const Family *family, const char *name, size_t length) {
    for (const char *at = family->commands + 1; *at; at = strchr(at, ' ') + 1) {
        if (strncmp(at, name, length) != 0)
            continue;
        if (at[length] == ' ')
            return g_strndup(at, length);
        if (at[length] == '=')
            return g_strndup(at + length + 1, strcspn(at + length + 1, " "));
    }
    return NULL;
}

static size_t name_length(const char *name) {
    size_t letters = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z);
    return letters ? letters : g_ascii_ispunct(*name);
}

static const Family *find_family(const char *name, char **replacement) {
    size_t length = name_length(name);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if ((*replacement = find_replacement(&families[i], name, length)))
            return &families[i];
    return NULL;
}

/* Whether what comes next would multiply or raise what was just written. */
static bool starts_factor(const char *tex) {
    tex += strspn(tex, " ");
    if (*tex != '\\')
        return *tex && (g_ascii_isalnum(*tex) || strchr("(^{!", *tex));
    g_autofree char *replacement = NULL;
    const Family *family = find_family(tex + 1, &replacement);
    return !g_str_has_prefix(tex, "\\right") &&
           !(family && (family->add == add_relation || family->add == add_closing));
}

static void add_command(GString *out, TexReader *reader) {
    const char *name = reader->at;
    g_autofree char *replacement = NULL;
    const Family *family = find_family(name, &replacement);
    reader->at += name_length(name);
    if (family) {
        family->add(out, reader, replacement);
    } else if (*name != ' ') {
        g_string_append_len(out, name - 1, reader->at - name + 1);
        while (*reader->at == '{') {
            add_atom(g_string_append_c(out, '{'), reader);
            g_string_append_c(out, '}');
        }
    }
}

static void add_atom(GString *out, TexReader *reader) {
    const char *atom = reader->at;
    if (reader->depth == DEEPEST) {
        g_string_append(out, atom);
        reader->at += strlen(atom);
        return;
    }
    reader->depth++;
    reader->at = g_utf8_next_char(atom);
    if (*atom == '{')
        add_until(out, reader, '}');
    else if (*atom == '\\')
        add_command(out, reader);
    else if ((*atom == '^' || *atom == '_') && !reader->in_text)
        add_script(out, reader, *atom == '^' ? &raised : &lowered);
    else if (g_ascii_isspace(*atom) || *atom == '~')
        add_space(out);
    else if (*atom == ')')
        add_closing(out, reader, ")");
    else
        g_string_append_len(out, atom, reader->at - atom);
    reader->depth--;
}

void tex_add_unicode(GString *text, const char *tex) {
    g_autoptr(GString) out = g_string_new(NULL);
    add_until(out, &(TexReader){.at = tex}, '\0');
    drop_space(out);
    g_string_append(text, out->str);
}
