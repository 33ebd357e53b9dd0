/* The warden's seccomp filters are partly hand-written BPF. Here they are interpreted, and compared
 * with what libseccomp alone makes of the same rules. */
#include "runner/sandbox/warden/filter.c" // NOLINT(bugprone-suspicious-include)

/* One call that is always allowed, one that is allowed with some arguments, and one that is not. */
void effects_add_rules(scmp_filter_ctx context) {
    add_calls(context, SCMP_ACT_TRACE(CALL_WATCHED), "getpid openat socket");
}

static void add_plain_list(scmp_filter_ctx context) {
    add_rules(context);
    add_calls(context, SCMP_ACT_ALLOW, allowed);
}

static bool test_holds(const Instruction *jump, guint32 a) {
    unsigned test = BPF_OP(jump->code);
    return test == BPF_JEQ   ? a == jump->k
           : test == BPF_JGT ? a > jump->k
           : test == BPF_JGE ? a >= jump->k
                             : a & jump->k;
}

static guint32 decide(const Instruction *at, const struct seccomp_data *call) {
    for (guint32 a = 0, x = 0;; at++)
        if (at->code == (BPF_RET | BPF_K))
            return at->k;
        else if (at->code == (BPF_LD | BPF_W | BPF_ABS))
            memcpy(&a, (const char *)call + at->k, sizeof a);
        else if (at->code == (BPF_LD | BPF_IMM))
            a = at->k;
        else if (at->code == (BPF_MISC | BPF_TAX))
            x = a;
        else if (at->code == (BPF_ALU | BPF_AND | BPF_K))
            a &= at->k;
        else if (at->code == (BPF_ALU | BPF_DIV | BPF_K))
            a /= at->k;
        else if (at->code == (BPF_ALU | BPF_RSH | BPF_X))
            a >>= x;
        else if (BPF_CLASS(at->code) == BPF_JMP)
            at += BPF_OP(at->code) == BPF_JA ? at->k : test_holds(at, a) ? at->jt : at->jf;
        else
            g_assert_not_reached();
}

static void compare(const Warden *warden, const Instruction *plain, guint32 arch, guint32 number) {
    static const guint64 values[] = {0, 1, 2, 8, O_TRUNC, O_TRUNC | O_RDWR, TCGETS, G_MAXUINT64};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        struct seccomp_data call = {(int)number, arch, .args = {values[i], values[i], values[i]}};
        guint32 expected = decide(plain, &call);
        g_assert_cmphex(decide(warden->filter.filter, &call), ==, expected);
        if (expected == SCMP_ACT_ALLOW && (number == SYS_getpid || number == SYS_openat))
            expected = SCMP_ACT_TRACE(CALL_WATCHED);
        g_assert_cmphex(decide(warden->watched_filter.filter, &call), ==, expected);
    }
}

/* The numbers include those of x32, and negative ones. */
static void test_decides_as_a_list(void) {
    static const guint32 firsts[] = {0, 1U << 30, 1U << 31, G_MAXUINT32 - 1023};
    static Warden warden;
    g_autoptr(GArray) plain = g_array_new(false, false, sizeof(Instruction));
    g_assert_true(filter_compile(&warden));
    g_assert_true(append_rules(plain, SCMP_ACT_TRACE(CALL_REFERRED), add_plain_list));
    const Instruction *list = &g_array_index(plain, Instruction, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(firsts); i++)
        for (guint32 offset = 0; offset < 1024; offset++) {
            compare(&warden, list, seccomp_arch_native(), firsts[i] + offset);
            compare(&warden, list, SCMP_ARCH_X86, firsts[i] + offset);
        }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/filter/decides-as-a-list", test_decides_as_a_list);
    return g_test_run();
}
