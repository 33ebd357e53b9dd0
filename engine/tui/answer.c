/* Takes the keys that make up an answer, and shows it. */
#include "engine/tui/answer.h"

#include "engine/base/text.h"
#include "engine/learner/views/feedback.h"
#include "engine/learner/views/workspace.h"
#include "engine/model/kinds.h"
#include "engine/report/lines.h"
#include "engine/tui/choices.h"

static const KindRules *rules_of(const Answer *answer) {
    return kind_rules(answer->item->kind);
}

static bool is_typed(const Answer *answer) {
    return !rules_of(answer)->has_choices;
}

void answer_reset(Answer *answer, const Item *item, const char *response) {
    answer_clear(answer);
    answer->item = item;
    answer->field.text = g_string_new(is_typed(answer) ? response : NULL);
    answer->field.cursor = answer->field.text->len;
    if (response && !is_typed(answer))
        answer->none = item_read_letters(item, response, &answer->chosen) && !answer->chosen;
}

void answer_clear(Answer *answer) {
    if (answer->field.text)
        g_string_free(answer->field.text, true);
    g_clear_pointer(&answer->workspace, workspace_free);
    *answer = (Answer){0};
}

bool answer_take_workspace(Answer *answer, Workspace *workspace) {
    if (!workspace)
        return false;
    answer_reset(answer, workspace->item, NULL);
    answer->workspace = workspace;
    answer_follow_draft(answer);
    return true;
}

bool answer_keep(Answer *answer, GError **error) {
    bool typed = answer->typed && answer->workspace;
    answer->typed = false;
    return !typed || workspace_write(answer->workspace, answer->field.text->str, error);
}

void answer_follow_draft(Answer *answer) {
    const Workspace *workspace = answer->workspace;
    g_autofree char *text = text_printable(workspace->text, -1);
    answer->in_editor =
        workspace->is_what_if || !draft_is_one_line(answer->item) || strchr(text, '\n');
    answer->field.cursor = g_string_assign(answer->field.text, text)->len;
}

char *answer_response(const Answer *answer) {
    if (answer->workspace && !answer->typed)
        return g_strdup(answer->workspace->text);
    if (is_typed(answer))
        return g_strdup(answer->field.text->str);
    return answer->none ? g_strdup(NO_CHOICE) : item_write_letters(answer->chosen);
}

Places answer_places(const Answer *answer) {
    Places code = answer->workspace && !answer->workspace->is_what_if ? IN_CODE : 0;
    if (answer->in_editor)
        return code;
    if (is_typed(answer))
        return code | IN_TEXT | (strchr(answer->field.text->str, '\n') ? IN_SEVERAL_LINES : 0);
    return rules_of(answer)->takes_several ? IN_MULTIPLE_SELECT : 0;
}

static unsigned choice_of(Key key) {
    return key > 0 && key < 0x80 ? (unsigned)(g_ascii_toupper((char)key) - 'A') : G_MAXUINT;
}

static bool can_start_text(const Item *item, Key key) {
    bool is_number = kind_rules(item->kind)->is_number && !item->accept;
    return key != '?' && !(is_number && g_unichar_isalpha(key));
}

/* Tab moves on, unless white space counts and so a tab may have to be typed. */
bool answer_claims(const Answer *answer, Key key) {
    if (answer->in_editor)
        return false;
    if (!is_typed(answer))
        return choice_of(key) < answer->item->choices->len;
    if (key == '\t')
        return answer->item->compare == COMPARE_EXACT;
    return key > 0 && g_unichar_isprint(key) &&
           (answer->field.text->len || can_start_text(answer->item, key));
}

void answer_put(Answer *answer, Key key) {
    answer->none = false;
    answer->typed = true;
    if (is_typed(answer))
        field_insert(&answer->field, key);
    else if (rules_of(answer)->takes_several)
        answer->chosen ^= 1U << choice_of(key);
    else
        answer->chosen = 1U << choice_of(key);
}

bool answer_edit(Answer *answer, Action action) {
    if (action != ACTION_CHOOSE_NONE) {
        bool edited = field_edit(&answer->field, action);
        answer->typed |= edited;
        return edited;
    }
    answer->chosen = 0;
    answer->none = !answer->none;
    return true;
}

static void add_workspace(const Answer *answer, Frame *frame) {
    workspace_add_result(frame->side, frame->side_width, answer->workspace);
    if (!answer->in_editor)
        return;
    workspace_add_code(frame->side, answer->workspace);
    lines_say(frame->dock, frame->side_width, STYLE(FAINT), "%s", answer->workspace->path);
}

void answer_compose(const Answer *answer, Frame *frame, bool boxes) {
    Styled *heading = frame->wide ? frame->dock : frame->caption;
    const char *activity = answer->workspace ? workspace_activity(answer->workspace) : NULL;
    styled_add(heading, feedback_instruction(answer->item), BOLD(HEADING));
    if (activity)
        lines_printf(heading, BOLD(CODE), "  %s", activity);
    else if (answer->in_editor)
        styled_add(heading, " (press e, or save this file)", STYLE(FAINT));
    else if (!is_typed(answer))
        lines_printf(heading, STYLE(FAINT), " (press A–%c)", 'A' + answer->item->choices->len - 1);
    else if (rules_of(answer)->is_text)
        styled_add(heading, " (^J adds a line)", STYLE(FAINT));
    lines_gap(frame->dock);
    if (answer->workspace)
        add_workspace(answer, frame);
    if (answer->in_editor)
        return;
    if (is_typed(answer))
        field_compose(&answer->field, frame);
    else
        choices_compose(answer, frame, boxes);
}
