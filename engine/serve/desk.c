/* Keeps the gradebook between requests, and makes it again when the log of decisions changes. */
#include "engine/serve/desk.h"

#include "engine/class/pages/results.h"

#include <sys/stat.h>

struct Desk {
    const char *folder;
    const Frozen *frozen;
    const JudgeMaker *judges;

    GMutex lock; /* for all that follows, which is made when first needed */
    Responses *responses;
    TestedCode *tested;
    GPtrArray *decisions;
    struct stat log; /* as it was before those were read */
    Gradebook *book;
    Typesetter *typesetter;
};

Desk *desk_new(const char *folder, const Frozen *frozen, const JudgeMaker *judges) {
    Desk *desk = g_new(Desk, 1);
    *desk = (Desk){.folder = folder, .frozen = frozen, .judges = judges};
    g_mutex_init(&desk->lock);
    return desk;
}

static void forget_marks(Desk *desk) {
    g_clear_pointer(&desk->book, gradebook_free);
    g_clear_pointer(&desk->decisions, g_ptr_array_unref);
}

void desk_forget(Desk *desk) {
    g_mutex_lock(&desk->lock);
    forget_marks(desk);
    g_clear_pointer(&desk->tested, tested_code_free);
    g_clear_pointer(&desk->responses, responses_free);
    desk_unlock(desk);
}

void desk_free(Desk *desk) {
    desk_forget(desk);
    g_clear_pointer(&desk->typesetter, typesetter_free);
    g_mutex_clear(&desk->lock);
    g_free(desk);
}

static Judge *open_judge(const Desk *desk, GError **error) {
    return desk->judges->open(desk->judges->data, false, error);
}

static bool read_answers(Desk *desk, Diagnostics *diagnostics, GError **error) {
    g_autoptr(Responses) responses = responses_new(desk->frozen->draw);
    if (!responses_add_sitting(responses, desk->folder, diagnostics, error))
        return false;
    bool takes_code = draw_takes_code(responses->draw);
    g_autoptr(Judge) judge = takes_code ? open_judge(desk, error) : NULL;
    if (takes_code && !judge)
        return false;
    desk->responses = g_steal_pointer(&responses);
    desk->tested = tested_code_new(desk->responses, judge);
    return true;
}

/* Two changes can fall in one second, but the log only grows, so its size tells them apart. */
static bool log_changed(Desk *desk) {
    g_autofree char *path = g_build_filename(desk->folder, DECISIONS_FILE, NULL);
    struct stat before = desk->log;
    if (stat(path, &desk->log) != 0)
        desk->log = (struct stat){0};
    return desk->log.st_size != before.st_size || desk->log.st_mtime != before.st_mtime;
}

/* The pages find unmarked answers in the gradebook itself, so the diagnostics are not kept. */
static bool update(Desk *desk, GError **error) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    if (!desk->responses && !read_answers(desk, diagnostics, error))
        return false;
    if (!log_changed(desk) && desk->book)
        return true;
    forget_marks(desk);
    if (!(desk->decisions = decisions_load(desk->folder, error)))
        return false;
    desk->book = gradebook_new(desk->frozen, desk->responses, desk->tested, desk->decisions,
                               GRADE_UNREADABLE, diagnostics);
    return true;
}

const Gradebook *desk_lock(Desk *desk, GError **error) {
    g_mutex_lock(&desk->lock);
    if (update(desk, error))
        return desk->book;
    desk_unlock(desk);
    return NULL;
}

void desk_unlock(Desk *desk) {
    g_mutex_unlock(&desk->lock);
}

void desk_prepare_results(Desk *desk) {
    if (!desk->typesetter) {
        g_autoptr(Judge) judge = open_judge(desk, NULL); /* with none, there are no steppers */
        desk->typesetter = typesetter_new(desk->frozen, judge);
    }
}

GString *desk_results_page(Desk *desk, const Paper *paper, GError **error) {
    const Gradebook *book = desk_lock(desk, error);
    if (!book)
        return NULL;
    desk_prepare_results(desk);
    GString *html = results_page(book, desk->typesetter, paper);
    desk_unlock(desk);
    return html;
}
