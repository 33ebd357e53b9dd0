/* Puts the prompt, the evidence and the explanation around the key that the judge decided. */
#include "engine/report/item.h"

#include "engine/markup/markdown.h"
#include "engine/report/evidence.h"
#include "engine/report/prompt.h"
#include "engine/report/tables.h"

static char *write_explanation(const Verdict *verdict) {
    const Question *question = verdict->question;
    g_autoptr(GString) prose = g_string_new(NULL);
    for (unsigned i = 0; i < question->explanation->len; i++) {
        const Paragraph *paragraph = question->explanation->pdata[i];
        if (!paragraph->when ||
            answer_matches(question, verdict->answer, paragraph->when) == REGEX_YES)
            g_string_append_printf(prose, "%s%s", prose->len ? "\n\n" : "", paragraph->text);
    }
    return prose->len ? markdown_fill_answer(prose->str, verdict->answer) : NULL;
}

static char *write_dispute(const Verdict *verdict) {
    const Question *question = verdict->question;
    if (!question->disputed || verdict->published_agrees)
        return NULL;
    g_autoptr(GString) prose = g_string_new(NULL);
    if (question->published) {
        g_autofree char *key = written_key_describe(question->published);
        g_string_append(prose, "The published key is ");
        markdown_add_code(prose, key);
        g_string_append(prose, ". ");
    }
    g_string_append(prose, question->disputed);
    return markdown_fill_answer(prose->str, verdict->answer);
}

static void fill_in_identity(Item *item, const Question *question) {
    item->id = g_strdup(question->id);
    item->title = g_strdup(question->title);
    item->topic = g_strdup(question->topic);
    item->variant = g_strdup(question->variant);
    item->whole = g_strdup(question->whole);
    item->tags = g_strdupv(question->tags);
    item->difficulty = question->difficulty;
    item->marks = question->marks;
    item->source = source_describe(&question->source);
    item->source_url = g_strdup(question->source.url);
}

static void fill_in_question(Item *item, const Verdict *verdict) {
    const Question *question = verdict->question;
    const Trial *own = verdict->model ? verdict->model->trial : verdict->own;
    item->prompt = prompt_write(question);
    item->language = g_strdup(question_language(question));
    item->hint = g_strdup(question->hint);
    item->stem = g_strdup(question->stem);
    item->solver = members_copy(&program_layout, question->solver, NULL);
    tables_add_given(item->whole ? &item->stem : &item->prompt, own);
    if (question->program) {
        item->code = *question->program->snippet.code ? prompt_shown_code(question) : NULL;
        item->input = g_strdup(question->program->snippet.input);
        item->files = g_strdupv(question->program->snippet.files);
        item->program = members_copy(&program_layout, question->program, NULL);
        item->holds_for = g_strdup(own->built_with);
    }
}

static void fill_in_reasons(Item *item, const Verdict *verdict) {
    for (unsigned i = 0; i < item->choices->len; i++) {
        Choice *choice = item->choices->pdata[i];
        g_autofree char *why = choice->why;
        choice->why = markdown_fill_answer(why, verdict->answer);
    }
}

Item *verdict_item(const Verdict *verdict) {
    if (verdict->status != STATUS_OK || verdict->quick)
        return NULL;
    Item *item = item_copy(verdict->key);
    fill_in_identity(item, verdict->question);
    fill_in_question(item, verdict);
    fill_in_reasons(item, verdict);
    item->evidence = evidence_of_verdict(verdict);
    item->model = markdown_fill_answer(verdict->question->model, verdict->answer);
    item->rubric = markdown_fill_answer(verdict->question->rubric, verdict->answer);
    item->explanation = write_explanation(verdict);
    item->disputed = write_dispute(verdict);
    return item;
}
