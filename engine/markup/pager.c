/* Standard output is pointed at a file in memory, so that a page may be printed by any means. */
#include "engine/markup/pager.h"

#include "engine/base/text.h"
#include "engine/markup/styled.h"
#include "runner/regex.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 126, NOT_FOUND = 127 }; /* the shell's exit statuses */

static int terminal = -1, page = -1; /* while a page is held back */

int pager_destination(FILE *stream) {
    return stream == stdout && page >= 0 ? terminal : fileno(stream);
}

void pager_start(void) {
    if (page >= 0 || !stream_is_screen(stdout))
        return;
    fflush(stdout);
    page = memfd_create("page", MFD_CLOEXEC);
    if (page < 0)
        return;
    terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(page, STDOUT_FILENO);
}

/* The last row is left for the prompt that follows. */
static bool fits_on_screen(const char *text, size_t length) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return true;
    g_autofree char *whole = g_strndup(text, length);
    g_auto(GStrv) lines = g_strsplit(whole, "\n", size.ws_row + 1);
    unsigned rows = 0;
    for (GStrv line = lines; *line && rows <= size.ws_row; line++) {
        g_autofree char *visible = regex_substitute("\033\\[[0-9;]*m", *line, "");
        rows += (MAX(text_width(visible), 1) - 1) / size.ws_col + 1;
    }
    return rows <= size.ws_row;
}

/* As with system(), Ctrl-C is the pager's to act on. `less` is told to pass colours, and to leave
 * the page on the screen. */
static bool run_pager(int input) {
    const char *chosen = g_getenv("PAGER");
    const char *words[] = {"/bin/sh", "-c", chosen ? chosen : "exec less 2>/dev/null", NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LESS", "FRX", false);
    GPid pager;
    if (!*words[2] ||
        !g_spawn_async_with_fds(NULL, (GStrv)words, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                NULL, &pager, input, -1, -1, NULL))
        return false;
    struct sigaction before;
    int status = 0;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    TEMP_FAILURE_RETRY(waitpid(pager, &status, 0));
    sigaction(SIGINT, &before, NULL);
    return WEXITSTATUS(status) != CANNOT_RUN && WEXITSTATUS(status) != NOT_FOUND;
}

void pager_finish(void) {
    if (page < 0)
        return;
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    g_autoptr(GMappedFile) held = g_mapped_file_new_from_fd(page, false, NULL);
    size_t length = held ? g_mapped_file_get_length(held) : 0;
    const char *text = length ? g_mapped_file_get_contents(held) : "";
    lseek(page, 0, SEEK_SET);
    if (fits_on_screen(text, length) || !run_pager(page))
        fwrite(text, 1, length, stdout);
    close(page);
    page = -1;
}
