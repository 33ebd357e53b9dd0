/* Included before the snippet in an ASan build. ASan poisons only the bytes after a global, so the
 * first in each section would have none before it. These come first. */
__attribute__((used)) static char runkey_first_data[1] = {1}, runkey_first_zero[1];
__attribute__((used)) static const char runkey_first_constant[1] = {1};
__attribute__((used)) static char *runkey_first_pointer[1] = {runkey_first_data};
__attribute__((used)) static char *const runkey_first_fixed_pointer[1] = {runkey_first_data};
