/* Runs the editor on a draft, or on a scratch file that it then removes. */
#include "engine/tui/editor.h"

#include "engine/base/error.h"
#include "engine/base/output.h"
#include "engine/learner/views/workspace.h"
#include "engine/report/lines.h"
#include "engine/tui/interrupt.h"

#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { POLL_US = 10 * 1000 };

static const char *editor_command(void) {
    const char *visual = g_getenv("VISUAL"), *editor = g_getenv("EDITOR");
    return visual && *visual ? visual : editor && *editor ? editor : "vi";
}

/* The shell reads the command, as it does for git, so that `code --wait` works. A pipe holds the
 * learner's later replies, so the editor does not get it. */
static bool start_editor(const char *path, GPid *editor, GError **error) {
    g_autofree char *script = g_strconcat(editor_command(), " \"$1\"", NULL);
    char *arguments[] = {"/bin/sh", "-c", script, "sh", (char *)path, NULL};
    GSpawnFlags input = isatty(STDIN_FILENO) ? G_SPAWN_CHILD_INHERITS_STDIN : 0;
    fflush(stdout);
    return g_spawn_async(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD | input, NULL, NULL,
                         editor, error);
}

static bool check_exit(int status, GError **error) {
    interrupt_forget_keys();
    return status == 0 ||
           fail(error, "The editor '%s' failed; set EDITOR to yours.", editor_command());
}

static bool run_editor(const char *path, GError **error) {
    GPid editor;
    int status;
    return start_editor(path, &editor, error) &&
           check_exit(waitpid(editor, &status, 0) == editor ? status : -1, error);
}

/* An editor that draws in this terminal turns off canonical mode. One with its own window does not,
 * and then results can be printed here. */
static bool terminal_is_free(void) {
    struct termios modes;
    return tcgetattr(STDOUT_FILENO, &modes) == 0 && modes.c_lflag & ICANON;
}

static void print_result(const Workspace *workspace) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    styled_add(lines, "\n", STYLE(PLAIN));
    workspace_add_result(lines, stream_width(stdout), workspace);
    styled_print(lines, stdout);
    fflush(stdout);
}

/* At a deadline the editor is left running, since it may hold other work. */
bool editor_edit_draft(Workspace *workspace, bool (*tick)(void *data), void *data, GError **error) {
    GPid editor;
    int status = -1;
    if (!start_editor(workspace->path, &editor, error))
        return false;
    unsigned results = workspace->results;
    for (bool in_time = true; waitpid(editor, &status, WNOHANG) == 0; g_usleep(POLL_US)) {
        if (in_time && !(in_time = tick(data)))
            fputs("\a\r\nTime is up. Your last save counts; close the editor.\r\n", stderr);
        if (results != workspace->results && terminal_is_free())
            print_result(workspace);
        results = workspace->results;
    }
    tick(data);
    return check_exit(status, error);
}

char *editor_edit(const char *text, const char *extension, GError **error) {
    g_autofree char *folder = g_dir_make_tmp("runkey-what-if-XXXXXX", error);
    if (!folder)
        return NULL;
    g_autofree char *path = g_strdup_printf("%s/what_if.%s", folder, extension);
    g_autofree char *saved = NULL;
    gsize length;
    bool edited = g_file_set_contents(path, text, -1, error) && run_editor(path, error) &&
                  g_file_get_contents(path, &saved, &length, error);
    output_remove_folder(folder);
    return edited ? g_utf8_make_valid(saved, (gssize)length) : NULL;
}
