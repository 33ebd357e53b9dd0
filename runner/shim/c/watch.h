/* What a rewritten program calls. This text is put before code that is already preprocessed, so it
 * has no directives. A line is that of the snippet. */

void runkey_read_unset(unsigned line);

/* A function reaches its closing brace; and then its caller takes the value, unless `line` is 0. */
void runkey_return_nothing(void);
void runkey_take_value(unsigned line);

/* Returns the string, which has just been written into a member of that size. */
char *runkey_check_fit(char *string, unsigned long size, unsigned line);
void *runkey_check_aligned(const volatile void *pointer, unsigned long alignment, unsigned line);
void runkey_check_apart(const volatile void *a, const volatile void *b, unsigned line);
void runkey_call_wrongly(unsigned line);

struct runkey_constant {
    const void *address;
    unsigned long size, digest;
    unsigned line;
};
struct runkey_constant runkey_note_constant(const void *address, unsigned long size, unsigned line);
void runkey_check_constant(const struct runkey_constant *constant);
