/* Reads lines of code up to an end mark or a command, and prints the tests' result for each
 * save. */
#include "engine/tui/plain/exercise.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/learner/views/workspace.h"
#include "engine/markup/evidence.h"
#include "engine/tui/editor.h"

#include <unistd.h>

#define END_MARK "."

enum { POLL_MS = 20 };

void say_workspace(const Workspace *workspace) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    workspace_add_code(lines, workspace);
    lines_gap(lines);
    say_lines(lines);
    say(STYLE(FAINT),
        "%s :edit opens your editor, and :file PATH takes a file. A line with only "
        "'" END_MARK "' gives the draft as your answer.",
        draft_is_one_line(workspace->item)
            ? "Type the line to answer, or :try and the line to run the shown tests."
            : "Type the code, and then :try to run the shown tests.");
    style_print(stdout, STYLE(FAINT), "Draft: %s", workspace->path);
    puts("\n");
}

static void say_result(const Workspace *workspace) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    workspace_add_result(lines, stream_width(stdout), workspace);
    if (workspace->running)
        lines_say(lines, 0, STYLE(FAINT), "%s", workspace_activity(workspace));
    lines_gap(lines);
    say_lines(lines);
}

static bool is_in_time(PlainExercise *self) {
    return !*self->error && (!self->tick || self->tick(self));
}

static bool keep_watch(void *self) {
    workspace_poll(((PlainExercise *)self)->workspace, 0);
    return is_in_time(self);
}

bool plain_await_tests(PlainExercise *self) {
    while (self->workspace->running && !dialogue_is_interrupted() && is_in_time(self))
        workspace_poll(self->workspace, POLL_MS);
    return !self->workspace->running;
}

static char *result_text(const Workspace *workspace) {
    GString *markdown = g_string_new(workspace->trouble);
    markdown_add_evidence(markdown, workspace->result.evidence);
    return g_string_free(markdown, false);
}

/* At a terminal the quick result comes first. The cross-checks seldom have anything to add. */
static void say_results(PlainExercise *self) {
    Workspace *workspace = self->workspace;
    g_autofree char *quick = NULL;
    while (workspace->running && !dialogue_is_interrupted() && is_in_time(self)) {
        if (workspace->has_result && !quick && isatty(STDOUT_FILENO)) {
            quick = result_text(workspace);
            say_result(workspace);
        }
        workspace_poll(workspace, POLL_MS);
    }
    if (workspace->running || !workspace->has_result)
        return;
    g_autofree char *checked = result_text(workspace);
    if (g_strcmp0(quick, checked) == 0)
        say(STYLE(PLAIN), "The cross-checks found nothing more.");
    else
        say_result(workspace);
}

/* ---- Commands ------------------------------------------------------------------------------- */

/* Keeps a copy of a long draft, so that a line typed by mistake does not destroy it. */
static bool replace_draft(PlainExercise *self, const char *text) {
    Workspace *workspace = self->workspace;
    g_autofree char *old_path = g_strconcat(workspace->path, ".old", NULL);
    if (strchr(workspace->text, '\n') && exam_is_answer(workspace->item, workspace->text) &&
        draft_write(old_path, workspace->item, workspace->text, NULL))
        say(STYLE(FAINT), "The draft before this is in %s", old_path);
    return workspace_write(workspace, text, self->error) && is_in_time(self);
}

static void try_code(void *self, const char *code) {
    if (code && !replace_draft(self, code))
        return;
    workspace_try(((PlainExercise *)self)->workspace);
    say_results(self);
}

static void take_file(void *self, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = path ? draft_read(path, &error) : NULL;
    if (text)
        try_code(self, text);
    else
        say(STYLE(PLAIN), "%s", error ? error->message : "Name the file, as in :file answer.c");
}

void plain_edit(void *self, G_GNUC_UNUSED const char *argument) {
    Workspace *workspace = ((PlainExercise *)self)->workspace;
    g_autoptr(GError) error = NULL;
    if (!editor_edit_draft(workspace, keep_watch, self, &error))
        say(STYLE(PLAIN), "%s", error->message);
    else if (workspace->running || workspace->has_result)
        say_results(self);
    else
        say(STYLE(PLAIN), "The draft has not changed.");
}

static void trace(void *self, G_GNUC_UNUSED const char *argument) {
    say_trace(workspace_trace(((PlainExercise *)self)->workspace));
}

/* ---- Listening ------------------------------------------------------------------------------ */

/* Tests a save from another window while the prompt is waiting. */
static bool is_late(void *self) {
    Workspace *workspace = ((PlainExercise *)self)->workspace;
    if (workspace_poll(workspace, 0)) {
        putchar('\n');
        say_results(self);
        style_print(stdout, BOLD(PLAIN), "> ");
        fflush(stdout);
    }
    return !is_in_time(self);
}

static Dialogue with_code(const Dialogue *dialogue) {
    Dialogue coding = *dialogue;
    coding.place |= IN_CODE;
    coding.is_late = is_late;
    coding.handlers[ACTION_TRY] = try_code;
    coding.handlers[ACTION_FILE] = take_file;
    coding.handlers[ACTION_EDIT] = plain_edit;
    coding.handlers[ACTION_TRACE] = trace;
    return coding;
}

/* Returns the line that ends the code, or NULL if none came. The end of a pipe is an end mark. */
static char *gather(const Dialogue *coding, PlainExercise *self, GString *code) {
    for (const char *prompt = "Write the code";; prompt = "") {
        g_autofree char *line = dialogue_read_line(coding, self, prompt, self->error);
        if (!line) {
            bool piped = !isatty(STDIN_FILENO) && !dialogue_is_interrupted() && is_in_time(self);
            return code->len && piped ? g_strdup(END_MARK) : NULL;
        }
        if (g_str_equal(line, END_MARK) || (!code->len && (!*line || reply_is_command(line))) ||
            dialogue_has_command(coding, line))
            return g_steal_pointer(&line);
        g_string_append_printf(code, "%s\n", line);
        if (code->len > MOST_SUBMISSION_BYTES) {
            fail(self->error, "an answer may be at most %d bytes long", MOST_SUBMISSION_BYTES);
            return NULL;
        }
        if (draft_is_one_line(self->workspace->item))
            return g_strdup(END_MARK);
    }
}

bool dialogue_take_code(const Dialogue *dialogue, PlainExercise *self) {
    Dialogue coding = with_code(dialogue);
    g_autoptr(GString) code = g_string_new(NULL);
    g_autofree char *ending = gather(&coding, self, code);
    if (*self->error || (code->len && !replace_draft(self, code->str)) || !ending)
        return false;
    if (reply_is_command(ending))
        return dialogue_run_command(&coding, self, ending) && !*self->error;
    dialogue->handlers[ACTION_ACCEPT](self, *ending ? NULL : "");
    return !*self->error;
}
