/* Finds or opens the quiz that a request names, and brings it to a question. One lock is held for
 * the whole of a request, so two taps or two tabs take their turns. */
#include "engine/serve/web_quiz.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/judge/submission.h"
#include "engine/learner/practice.h"

enum { MOST_OPEN = 6, PATIENCE_MS = 1000, TEN_MORE = 10 };

struct WebQuizzes {
    GMutex lock;
    GQueue open; /* WebQuiz, the latest used first */
};

static const struct {
    const char *name;
    QuizSettings settings;
} kinds[] = {
    {"", {0}},
    {"more", {.count = TEN_MORE}},
    {"mistakes", {.mistakes = true}},
    {"bookmarks", {.bookmarked = true}},
    {"cram", {.cram = true, .count = TEN_MORE}},
};

void web_quiz_leave_turn(WebQuiz *quiz) {
    g_clear_pointer(&quiz->workspace, workspace_free);
    g_clear_pointer(&quiz->what_if, prepare_job_unref);
    g_clear_pointer(&quiz->replaced, g_free);
    text_set(&quiz->token, g_uuid_string_random());
    quiz->state = NEXT_WAITING;
}

static void close_practice(WebQuiz *quiz) {
    web_quiz_leave_turn(quiz);
    g_clear_pointer(&quiz->practice, practice_free);
    g_clear_pointer(&quiz->exams, g_ptr_array_unref);
    g_clear_pointer(&quiz->topics[0], g_free);
    g_clear_pointer(&quiz->ids[0], g_free);
    quiz->exam = NULL;
    materials_clear(&quiz->materials);
}

static void web_quiz_free(void *data) {
    WebQuiz *quiz = data;
    close_practice(quiz);
    g_string_free(quiz->notice, true);
    g_free(quiz->token);
    g_free(quiz->address);
    g_free(quiz);
}

WebQuizzes *web_quizzes_new(void) {
    return g_new0(WebQuizzes, 1);
}

void web_quizzes_forget(WebQuizzes *quizzes) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&quizzes->lock);
    g_queue_clear_full(&quizzes->open, web_quiz_free);
}

void web_quizzes_free(WebQuizzes *quizzes) {
    web_quizzes_forget(quizzes);
    g_free(quizzes);
}

/* ---- Opening -------------------------------------------------------------------------------- */

static const char *asked(const HttpRequest *request, const char *name) {
    return json_text_or_empty(request->query, name);
}

static void narrow(GStrv *field, GStrv room, const char *value) {
    if (!*value)
        return;
    room[0] = g_strdup(value);
    *field = room;
}

static bool open_practice(WebQuiz *quiz, const HttpRequest *request, GError **error) {
    size_t kind = 0;
    while (!g_str_equal(kinds[kind].name, asked(request, "of")))
        if (++kind == G_N_ELEMENTS(kinds))
            return fail_usage(error, "There is no such quiz.");
    quiz->filter = *((const LearnerSite *)request->site)->filter;
    narrow(&quiz->filter.topics, quiz->topics, asked(request, "topic"));
    narrow(&quiz->filter.ids, quiz->ids, asked(request, "id"));
    g_autoptr(GPtrArray) entries = index_entries(quiz->materials.index, &quiz->filter);
    if (!entries->len)
        return fail_usage(error, "No question has that topic or id.");
    QuizSettings settings = kinds[kind].settings;
    settings.filter = &quiz->filter;
    settings.seed = g_random_int();
    const Materials *with = &quiz->materials;
    quiz->practice =
        practice_new(with->index, with->judge, with->record, &settings, moment_now, error);
    return quiz->practice;
}

static bool open_review(WebQuiz *quiz, const HttpRequest *request, GError **error) {
    const Materials *with = &quiz->materials;
    if (!(quiz->exams = record_exams(with->record, error)))
        return false;
    for (unsigned i = 0; i < quiz->exams->len; i++) {
        Exam *exam = quiz->exams->pdata[i];
        if (exam->submitted && exam->number == g_ascii_strtoll(asked(request, "exam"), NULL, 10))
            quiz->exam = exam;
    }
    if (!quiz->exam)
        return fail_usage(error, "No exam with that number has been submitted.");
    return record_load_questions(with->record, quiz->exam, error) &&
           (quiz->practice = practice_of_exam(with->index, with->judge, with->record, quiz->exam,
                                              moment_now, error));
}

static bool open_afresh(WebQuiz *quiz, const HttpRequest *request, GError **error) {
    const LearnerSite *site = request->site;
    close_practice(quiz);
    quiz->day = moment_day(moment_now());
    return site->open(site, &quiz->materials, error) &&
           (*asked(request, "exam") ? open_review : open_practice)(quiz, request, error);
}

static char *address_of(const HttpRequest *request) {
    GString *address = g_string_new(*asked(request, "exam") ? "review?" : "quiz?");
    for (const char *const *name = (const char *[]){"of", "topic", "id", "exam", NULL}; *name;
         name++)
        if (*asked(request, *name)) {
            g_string_append_printf(address, "%s=", *name);
            g_string_append_uri_escaped(address, asked(request, *name), "/", false);
            g_string_append_c(address, '&');
        }
    return g_string_free(g_string_truncate(address, address->len - 1), false);
}

static WebQuiz *find_quiz(const HttpRequest *request) {
    const LearnerSite *site = request->site;
    GQueue *open = &site->quizzes->open;
    g_autofree char *address = address_of(request);
    WebQuiz *quiz = NULL;
    for (const GList *link = open->head; link; link = link->next)
        if (g_str_equal(((WebQuiz *)link->data)->address, address))
            quiz = link->data;
    if (!g_queue_remove(open, quiz)) {
        quiz = g_new(WebQuiz, 1);
        *quiz = (WebQuiz){g_steal_pointer(&address), &site->judges, .notice = g_string_new(NULL)};
    }
    g_queue_push_head(open, quiz);
    return quiz;
}

/* ---- Coming to a question ------------------------------------------------------------------- */

/* In a review, a question always has the same token, so two tabs can show different questions.
 */
static bool look_back(WebQuiz *quiz, const char *number, GError **error) {
    guint64 wanted;
    if (!g_ascii_string_to_unsigned(number, 10, 1, quiz->exam->questions->len, &wanted, NULL))
        return fail_usage(error, "The exam has no such question.");
    if (quiz->state == NEXT_QUESTION && quiz->position == wanted - 1)
        return true;
    web_quiz_leave_turn(quiz);
    text_set(&quiz->token, g_strdup_printf("%d.%u", (int)quiz->exam->number, (unsigned)wanted));
    quiz->position = wanted - 1;
    quiz->state = NEXT_QUESTION;
    return practice_review_question(quiz->practice, quiz->exam, quiz->position, error);
}

static bool bring_question(WebQuiz *quiz, GError **error) {
    while ((quiz->state = practice_next(quiz->practice, PATIENCE_MS, error)) == NEXT_SKIPPED)
        g_string_append_printf(quiz->notice, "%s\n", practice_status(quiz->practice));
    if (quiz->state == NEXT_QUESTION && item_takes_code(practice_turn(quiz->practice)->item))
        return (quiz->workspace = practice_open_workspace(quiz->practice, quiz->judges, error));
    return quiz->state != NEXT_FAILED;
}

/* Whether to start a new quiz. That happens on a new day, once the current question is answered. It
 * also happens when the learner returns to a finished quiz, or to a question that they have
 * answered in a terminal. `body` is NULL for a page load, and empty when a tab wakes up. */
static bool needs_restart(const WebQuiz *quiz, const json_t *body) {
    if (!quiz->practice || quiz->exam)
        return !quiz->practice;
    bool is_old = quiz->day != moment_day(moment_now());
    if (quiz->state != NEXT_QUESTION)
        return is_old || (!body && quiz->state == NEXT_FINISHED);
    if (practice_turn(quiz->practice)->answered)
        return is_old && !body;
    return !json_object_size(body) && practice_was_answered_elsewhere(quiz->practice);
}

static bool settle(WebQuiz *quiz, const HttpRequest *request, GError **error) {
    if (needs_restart(quiz, request->body) && !open_afresh(quiz, request, error))
        return false;
    if (quiz->exam)
        return look_back(quiz, asked(request, "question"), error);
    return quiz->state != NEXT_WAITING || bring_question(quiz, error);
}

/* ---- Requests ------------------------------------------------------------------------------- */

typedef HttpReply (*QuizReply)(WebQuiz *quiz, const HttpRequest *request);

/* A quiz that has failed is closed, so that the next request starts from what is on the disk. */
static HttpReply handle(const HttpRequest *request) {
    const QuizReply *reply = request->data;
    WebQuizzes *quizzes = ((const LearnerSite *)request->site)->quizzes;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&quizzes->lock);
    g_autoptr(GError) error = NULL;
    WebQuiz *quiz = find_quiz(request);
    bool done = settle(quiz, request, &error);
    if (done && request->body)
        done = web_quiz_act(quiz, request->body, &error) &&
               (quiz->state != NEXT_WAITING || settle(quiz, request, &error));
    if (!done || quizzes->open.length > MOST_OPEN)
        web_quiz_free((done ? g_queue_pop_tail : g_queue_pop_head)(&quizzes->open));
    if (done)
        return (*reply)(quiz, request);
    return g_error_matches(error, RUNKEY_ERROR, RUNKEY_ERROR_USAGE)
               ? reply_error(HTTP_NOT_FOUND, "%s", error->message)
               : learner_failure(error);
}

static HttpReply reply_page(WebQuiz *quiz, G_GNUC_UNUSED const HttpRequest *request) {
    GString *html = learner_open_page(quiz->exam ? "Review" : "Quiz", "");
    web_quiz_add_view(html, quiz);
    return learner_close_page(html);
}

static HttpReply reply_view(WebQuiz *quiz, G_GNUC_UNUSED const HttpRequest *request) {
    g_autoptr(GString) html = g_string_new(NULL);
    web_quiz_add_view(html, quiz);
    return reply_json(json_pack("{so ss}", "html", text_to_json(html->str), "turn", quiz->token));
}

static HttpReply reply_stepper(WebQuiz *quiz, const HttpRequest *request) {
    if (quiz->state != NEXT_QUESTION || !g_str_equal(asked(request, "turn"), quiz->token))
        return reply_error(HTTP_CONFLICT, "The quiz has moved on from that question.");
    return web_quiz_stepper(quiz, *asked(request, "edit"));
}

static HttpReply take_action(const HttpRequest *request) {
    const char *key;
    json_t *value;
    json_object_foreach(request->body, key, value) {
        if (json_string_length(value) > MOST_SUBMISSION_BYTES)
            return reply_error(HTTP_TOO_LARGE, "The %s may hold at most %d KiB.", key,
                               MOST_SUBMISSION_BYTES >> 10);
    }
    return handle(request);
}

const Route learner_quiz_routes[] = {
    {ROLE_LEARNER, "GET", "quiz", handle, .slow = true, .data = &(const QuizReply){reply_page}},
    {ROLE_LEARNER, "POST", "quiz", take_action, .slow = true,
     .data = &(const QuizReply){reply_view}},
    {ROLE_LEARNER, "GET", "review", handle, .slow = true, .data = &(const QuizReply){reply_page}},
    {ROLE_LEARNER, "POST", "review", take_action, .slow = true,
     .data = &(const QuizReply){reply_view}},
    {ROLE_LEARNER, "GET", "stepper", handle, .slow = true,
     .data = &(const QuizReply){reply_stepper}},
    {0},
};
