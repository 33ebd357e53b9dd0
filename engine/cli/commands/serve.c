/* runkey serve: the learner's own quiz in a browser, or a class's exam. */
#include "engine/class/hall.h"
#include "engine/class/pages/typeset.h"
#include "engine/cli/call_quiz.h"
#include "engine/cli/call_record.h"
#include "engine/serve/desk.h"
#include "engine/serve/mocks.h"
#include "engine/serve/qr.h"
#include "engine/serve/server.h"
#include "engine/serve/site.h"
#include "engine/serve/test_queue.h"
#include "engine/serve/web_quiz.h"

#include <stdio.h>
#include <unistd.h>

#define DEFAULT_ADDRESS "127.0.0.1:8642"

static Listener *open_listener(const Call *call, GError **error) {
    ListenSettings settings = {
        .listen = call_has(call, "listen") ? call_value(call, "listen") : DEFAULT_ADDRESS,
        .public_url = call_value(call, "public-url"),
        .certificate = call_value(call, "certificate"),
        .key = call_value(call, "key"),
        .plain_http = call_has(call, "plain-http"),
        .finds_address = !call_arguments(call)[0],
    };
    return listener_new(&settings, error);
}

/* ---- A class -------------------------------------------------------------------------------- */

static const Route *const routes[] = {student_api_routes, student_page_routes, desk_routes, NULL};

static Links *open_links(const Site *site, const Listener *listener, GError **error) {
    const GPtrArray *papers = site->frozen->draw->papers;
    g_autofree const char **students = g_new0(const char *, papers->len + 1);
    g_autofree const char **names = g_new0(const char *, papers->len + 1);
    for (unsigned i = 0; i < papers->len; i++) {
        const Paper *paper = papers->pdata[i];
        students[i] = paper->student;
        names[i] = paper->name ? paper->name : "";
    }
    return links_open(site->folder, listener->public_address, students, names, error);
}

/* Output that goes elsewhere than to a terminal may be kept in a log, so it gets no secret. */
static void announce(const Site *site, const Listener *listener) {
    g_autofree char *students = g_build_filename(site->folder, LINKS_FILE, NULL);
    g_autofree char *instructor = g_build_filename(site->folder, INSTRUCTOR_LINK_FILE, NULL);
    g_autofree char *link = links_owner(site->links);
    printf("%s/\n", listener->address);
    printf("The students' links are in %s.\n", students);
    if (isatty(STDOUT_FILENO))
        printf("Open the sitting from your own link: %s\n", link);
    else
        printf("Open the sitting from your own link, which is in %s.\n", instructor);
    fflush(stdout);
}

static bool serve(Site *site, const Listener *listener, GError **error) {
    g_autoptr(Links) links = site->links = open_links(site, listener, error);
    g_autoptr(Server) server = links ? server_start(listener, links, routes, site, error) : NULL;
    if (!server)
        return false;
    announce(site, listener);
    server_wait();
    return true;
}

static ExitStatus serve_class(const Call *call, GError **error) {
    Site site = {.folder = call_arguments(call)[0]};
    if (call_has(call, "bank") || call_has(call, "new-link") ||
        !filter_is_empty(call_filter(call))) {
        fail_usage(error, "--bank, --new-link and the filters are for your own quiz, so give them "
                          "with no folder");
        return EXIT_TROUBLE;
    }
    g_autoptr(Frozen) frozen = frozen_load(site.folder, error);
    g_autoptr(Listener) listener = frozen ? open_listener(call, error) : NULL;
    if (!listener)
        return EXIT_TROUBLE;
    g_autoptr(Typesetter) typesetter = typesetter_new(frozen, NULL);
    site.frozen = frozen;
    site.typesetter = typesetter;
    server_hold_signals();
    g_autoptr(Hall) hall = site.hall = hall_open(site.folder, frozen, moment_now, error);
    if (!hall)
        return EXIT_TROUBLE;
    JudgeMaker judges = call_judge_maker(call);
    G_GNUC_UNUSED g_autoptr(TestQueue) tests = site.tests = test_queue_new(&judges);
    G_GNUC_UNUSED g_autoptr(Desk) desk = site.desk = desk_new(site.folder, frozen, &judges);
    return serve(&site, listener, error) ? EXIT_WELL : EXIT_TROUBLE;
}

/* ---- A learner ------------------------------------------------------------------------------ */

static const Route *const learner_routes[] = {learner_page_routes, learner_quiz_routes,
                                              learner_mock_routes, NULL};

static bool open_materials(const LearnerSite *site, Materials *materials, GError **error) {
    const Call *call = site->judges.data;
    return (materials->index = call_index(call, NULL, error)) &&
           (materials->record = call_record(call, materials->index, error)) &&
           (materials->judge = call_judge(call, false, error));
}

/* What is wrong with the bank, the filters or the record is told here, and not first on a phone. */
static bool can_quiz(const Call *call, GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_autoptr(Record) record =
        index && call_has_questions(call, index, error) ? call_record(call, index, error) : NULL;
    if (record)
        call_mention_faults(index);
    return record;
}

static void announce_link(Links *links, const Listener *listener) {
    g_autofree char *link = links_owner(links);
    printf("%s\n", link);
    if (stream_is_screen(stdout))
        qr_print(link, stdout);
    if (listener->is_local)
        printf("Only this computer can open that link. For a phone on a network that you trust,\n"
               "press Ctrl-C and run it again with: --listen 0.0.0.0:8642 --plain-http\n");
    else
        printf("Open that link on your phone, and keep it to yourself.\n"
               "Listening on %s. Ctrl-C stops it.\n",
               listener->address);
    fflush(stdout);
}

static ExitStatus serve_learner(const Call *call, GError **error) {
    server_hold_signals();
    g_autoptr(Listener) listener = can_quiz(call, error) ? open_listener(call, error) : NULL;
    g_autoptr(Links) links =
        listener ? links_open_learner(call_data_folder(call), listener->public_address,
                                      call_has(call, "new-link"), error)
                 : NULL;
    LearnerSite site = {open_materials, call_judge_maker(call), .filter = call_filter(call)};
    G_GNUC_UNUSED g_autoptr(WebQuizzes) quizzes = site.quizzes = web_quizzes_new();
    G_GNUC_UNUSED g_autoptr(WebMocks) mocks = site.mocks = web_mocks_new();
    g_autoptr(Server) server =
        links ? server_start(listener, links, learner_routes, &site, error) : NULL;
    if (!server)
        return EXIT_TROUBLE;
    announce_link(links, listener);
    server_wait();
    return EXIT_WELL;
}

static ExitStatus run(const Call *call, GError **error) {
    return (call_arguments(call)[0] ? serve_class : serve_learner)(call, error);
}

const Command command_serve = {
    .name = "serve",
    .audience = FOR_LEARNERS,
    .summary = "Study in a browser or on a phone, or give a class an exam",
    .details =
        "With no folder, it prints a secret link to your own quiz, mock exams and progress. "
        "With a folder that `paper` wrote, it gives each student a link, listed in DIR/" LINKS_FILE
        ". You open and close the exam from your own link. Links and answers are kept if you "
        "restart it. Stop it with Ctrl-C.",
    .example = "runkey serve\n"
               "runkey serve --listen 0.0.0.0:8642 --plain-http\n"
               "runkey serve midterm --public-url https://exam.example.edu",
    .arguments = "[DIR]",
    .fewest = 0,
    .most = 1,
    .takes = TAKES_BANK | TAKES_PERSONAL | TAKES_FILTERS | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"listen", 0, "ADDRESS:PORT", "Default " DEFAULT_ADDRESS "; port 0 picks a free one"},
            {"public-url", 0, "URL",
             "The address to put in links, if behind a proxy or on 0.0.0.0"},
            {"certificate", 0, "FILE", "Serve HTTPS with this PEM certificate and its chain"},
            {"key", 0, "FILE", "The certificate's private key"},
            {"plain-http", 0, NULL, "Allow unencrypted HTTP from other machines"},
            {"new-link", 0, NULL,
             "Replace your own quiz's link, so that the old one stops working"},
            {0}},
    .run = run,
};
