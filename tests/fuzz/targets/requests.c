/* What browsers send to a class's server. Each line is a method, a path and a JSON object, and goes
 * straight to its handler. No request is the server's own fault, a student sees no explanation
 * before results are released, and an answer that was saved is there after a restart. */
#include "engine/class/hall.h"
#include "engine/class/pages/typeset.h"
#include "engine/serve/desk.h"
#include "engine/serve/site.h"
#include "engine/serve/test_queue.h"
#include "runner/regex.h"
#include "tests/fuzz/fuzz.h"

#define SECRET "Only for afterwards"
#define ITEM(id, kind, key)                                                                        \
    "{'id':'" id "','topic':'','prompt':'What?','answer':'7','marks':'2','difficulty':'medium',"   \
    "'kind':'" kind "','basis':'cited','fixed_order':false,'exact':false,"                         \
    "'explanation':'" SECRET "'," key "}"
#define CHOICE(text, right) "{'text':'" text "','literal':false,'pinned':false,'right':" right "}"

static const char *const record[] = {
    "{'format':3,'exam':{'title':'Quiz','minutes':60,'seed':'1','penalties':{}},",
    "'sections':[{'count':3}],'items':[",
    ITEM("number", "nat", "'ranges':[{'low':'7','high':'7'}]") ",",
    ITEM("choice", "mcq", "'choices':[" CHOICE("7", "true") "," CHOICE("8", "false") "]") ",",
    ITEM("essay", "written", "'model':'" SECRET "'"),
    "],'papers':[{'student':'ab','questions':[[0,''],[1,'BA'],[2,'']]}]}",
    NULL};

static const Route *find_route(const char *method, const char *path) {
    const Route *const tables[] = {student_api_routes, student_page_routes, desk_routes};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Route *route = tables[i]; route->method; route++)
            if (route->handle && g_str_equal(route->method, method) &&
                g_str_equal(route->path, path))
                return route;
    return NULL;
}

/* A GET's object is its query, which holds only texts. */
static bool send_request(Site *site, const Route *route, const char *text) {
    json_auto_t *object = text ? json_loads(text, 0, NULL) : NULL;
    json_auto_t *empty = json_object();
    if (!json_is_object(object))
        return false;
    bool posts = g_str_equal(route->method, "POST");
    HttpReply reply = route->handle(&(HttpRequest){.site = site,
                                                   .data = route->data,
                                                   .role = route->role,
                                                   .rest = "",
                                                   .query = posts ? empty : object,
                                                   .body = posts ? object : NULL});
    g_assert_cmpint(reply.status, <, HTTP_FAILED);
    g_autofree char *body = bytes_to_text(reply.body);
    if (route->role == ROLE_STUDENT && hall_phase(site->hall) != HALL_RELEASED)
        g_assert_true(!strstr(body, SECRET) || strstr(text, SECRET));
    g_assert_null(strstr(body, "<script>\033"));
    bool well = reply.status == HTTP_OK;
    reply_clear(&reply);
    return well;
}

static bool send_all(Site *site, const char *text) {
    g_autoptr(GPtrArray) lines = regex_find_all("(?m)^(\\w+) /(\\S*) (.*)", text);
    bool any = false;
    for (unsigned i = 0; i < lines->len; i++) {
        GStrv line = lines->pdata[i];
        const Route *route = find_route(line[1], line[2]);
        g_autofree char *changed = with_a_value_replaced(line[3]);
        if (route) {
            any |= send_request(site, route, line[3]);
            send_request(site, route, changed);
        }
    }
    return any;
}

static Judge *open_judge(const void *folder, G_GNUC_UNUSED bool shows_progress, GError **error) {
    return judge_new(
        &(JudgeSettings){.cache_folder = folder, .config_folder = folder, .no_cache = true}, error);
}

static bool serve(Site *site, const char *text) {
    const JudgeMaker judges = {open_judge, site->folder};
    const char *const students[] = {"ab", NULL};
    g_autoptr(Typesetter) typesetter = typesetter_new(site->frozen, NULL);
    site->typesetter = typesetter;
    G_GNUC_UNUSED g_autoptr(Links) links = site->links =
        links_open(site->folder, "https://example.org", students, students, NULL);
    G_GNUC_UNUSED g_autoptr(TestQueue) tests = site->tests = test_queue_new(&judges);
    G_GNUC_UNUSED g_autoptr(Desk) desk = site->desk = desk_new(site->folder, site->frozen, &judges);
    return send_all(site, text);
}

static void assert_answers_are(Hall *hall, const Paper *paper, const GArray *before) {
    g_autoptr(GArray) after = hall_answers(hall, paper, NULL);
    for (unsigned i = 0; i < before->len; i++)
        g_assert_cmpstr(g_array_index(after, SeatAnswer, i).text, ==,
                        g_array_index(before, SeatAnswer, i).text);
}

bool fuzz_one(const GString *input) {
    Site site = {.folder = scratch_folder()};
    g_autofree char *json = g_strdelimit(g_strjoinv("", (GStrv)record), "'", '"');
    g_free(scratch_file(site.folder, FROZEN_FILE, json, -1));
    g_autoptr(Frozen) frozen = frozen_load(site.folder, NULL);
    const Paper *paper = frozen->draw->papers->pdata[0];
    site.frozen = frozen;
    site.hall = hall_open(site.folder, frozen, moment_now, NULL);
    bool any = serve(&site, input->str);
    g_autoptr(GArray) answers = hall_answers(site.hall, paper, NULL);
    hall_free(site.hall);
    g_autoptr(Hall) restarted = hall_open(site.folder, frozen, moment_now, NULL);
    assert_answers_are(restarted, paper, answers);
    return any;
}
