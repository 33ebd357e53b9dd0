/* Watches a draft, and runs its tests: first quickly, and then with the cross-checks. */
#include "engine/learner/workspace.h"

#include "engine/base/error.h"
#include "engine/base/output.h"
#include "engine/base/text.h"

#include <errno.h>
#include <sys/inotify.h>
#include <unistd.h>

/* Many editors save by renaming another file, so it is the folder that is watched. */
static bool watch_folder(Workspace *workspace, const char *folder, GError **error) {
    workspace->watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    return (workspace->watch >= 0 &&
            inotify_add_watch(workspace->watch, folder, IN_CLOSE_WRITE | IN_MOVED_TO) >= 0) ||
           fail(error, "cannot watch %s: %s", folder, g_strerror(errno));
}

Workspace *workspace_open(const Item *item, const char *folder, const char *text,
                          const JudgeMaker *judges, GError **error) {
    g_autoptr(Workspace) workspace = g_new(Workspace, 1);
    *workspace = (Workspace){item, judges, .tester = tester_new(judges, false), .watch = -1};
    const char *extension = tester_extension(workspace->tester, item->program->language);
    workspace->path = draft_find(folder);
    if (workspace->path) {
        workspace->text = draft_read(workspace->path, error);
    } else {
        workspace->path = draft_path(folder, extension ? extension : "txt");
        workspace->text = g_strchomp(g_strdup(text ? text : draft_starter(item)));
        if (!draft_write(workspace->path, item, workspace->text, error))
            return NULL;
    }
    return workspace->text && watch_folder(workspace, folder, error) ? g_steal_pointer(&workspace)
                                                                     : NULL;
}

Workspace *workspace_for_what_if(const Item *item, const char *text, const JudgeMaker *judges,
                                 GError **error) {
    g_autofree char *folder = g_dir_make_tmp("runkey-what-if-XXXXXX", error);
    text = text ? text : item->exercise->solution[0];
    Workspace *workspace = folder ? workspace_open(item, folder, text, judges, error) : NULL;
    if (workspace)
        workspace->is_what_if = true;
    else if (folder)
        output_remove_folder(folder);
    return workspace;
}

/* What an editor left in the folder, such as its unsaved changes, stays until it is answered. */
static void tidy_up(const Workspace *workspace) {
    g_autofree char *folder = g_path_get_dirname(workspace->path);
    g_autofree char *saved = draft_read(workspace->path, NULL);
    if (workspace->is_what_if)
        output_remove_folder(folder);
    else if (saved && !exam_is_answer(workspace->item, saved) && unlink(workspace->path) == 0)
        rmdir(folder);
}

void workspace_free(Workspace *workspace) {
    workspace_stop(workspace);
    tester_free(workspace->tester);
    tidy_up(workspace);
    if (workspace->watch >= 0)
        close(workspace->watch);
    g_free(workspace->path);
    g_free(workspace->text);
    g_free(workspace);
}

/* ---- Runs ----------------------------------------------------------------------------------- */

static void halt(Workspace *workspace) {
    tester_stop(workspace->tester);
    assessment_clear(&workspace->grading.assessment);
    workspace->running = false;
}

void workspace_stop(Workspace *workspace) {
    halt(workspace);
    assessment_clear(&workspace->result);
    g_clear_pointer(&workspace->trouble, g_free);
    workspace->stale = workspace->has_result = false;
}

static void run(Workspace *workspace, TestScope scope) {
    workspace->grading =
        (Grading){workspace->item, workspace->text, assessment_of(GRADE_UNDECIDED)};
    workspace->scope = scope;
    workspace->running = true;
    tester_start(workspace->tester, &workspace->grading, 1, scope);
}

void workspace_try(Workspace *workspace) {
    workspace_stop(workspace);
    run(workspace, workspace->is_what_if ? TESTS_ALL : TESTS_SHOWN);
}

static void take_result(Workspace *workspace) {
    const GError *error = tester_error(workspace->tester);
    assessment_clear(&workspace->result);
    workspace->result = workspace->grading.assessment;
    workspace->grading.assessment = (Assessment){0};
    workspace->trouble = error ? g_strdup(error->message) : NULL;
    workspace->results++;
    workspace->has_result = true;
    workspace->running = false;
    if (!error && workspace->scope == TESTS_SHOWN && workspace->result.grade != GRADE_BLANK)
        run(workspace, TESTS_SHOWN_CHECKED);
}

/* ---- Saves ---------------------------------------------------------------------------------- */

static bool take_text(Workspace *workspace, const char *text) {
    if (g_str_equal(text, workspace->text))
        return false;
    halt(workspace);
    workspace->stale = true;
    text_set(&workspace->text, g_strdup(text));
    workspace->saves++;
    return true;
}

bool workspace_write(Workspace *workspace, const char *text, GError **error) {
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    if (!draft_write(workspace->path, workspace->item, trimmed, error)) {
        g_prefix_error(error, "your draft was not saved: ");
        return false;
    }
    take_text(workspace, trimmed);
    return true;
}

/* Only an event for the draft itself shows that it is complete: an editor may close its backup
 * while the draft is still half written. */
static bool was_saved(const Workspace *workspace) {
    const char *name = strrchr(workspace->path, '/') + 1;
    _Alignas(struct inotify_event) char events[4096];
    bool saved = false;
    for (ssize_t size; (size = read(workspace->watch, events, sizeof events)) > 0;)
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            saved |= !event->len || g_str_equal(event->name, name);
            at += sizeof *event + event->len;
        }
    return saved;
}

static bool take_save(Workspace *workspace) {
    g_autofree char *text = was_saved(workspace) ? draft_read(workspace->path, NULL) : NULL;
    return text && take_text(workspace, text);
}

void workspace_hand_in(Workspace *workspace) {
    take_save(workspace);
    workspace_stop(workspace);
    if (exam_is_answer(workspace->item, workspace->text))
        run(workspace, TESTS_ALL);
}

bool workspace_poll(Workspace *workspace, unsigned milliseconds) {
    bool handed_in = workspace->running && workspace->scope == TESTS_ALL && !workspace->is_what_if;
    bool saved = !handed_in && take_save(workspace);
    if (saved)
        workspace_try(workspace);
    if (!workspace->running || !tester_wait(workspace->tester, milliseconds))
        return saved;
    take_result(workspace);
    return true;
}

TraceRequest workspace_trace(const Workspace *workspace) {
    return (TraceRequest){workspace->judges, workspace->item, NULL, workspace->text,
                          .before_answer = !workspace->is_what_if};
}
