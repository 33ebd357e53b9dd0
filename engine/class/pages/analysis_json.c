/* An item analysis as JSON, with nothing rounded or left out. */
#include "engine/class/pages/analysis.h"

#include <math.h>

static json_t *figure(double value) {
    return isnan(value) ? json_null() : json_real(value);
}

static json_t *tallies_to_json(const GPtrArray *tallies) {
    json_t *list = json_array();
    for (unsigned i = 0; i < tallies->len; i++) {
        const AnswerCount *tally = tallies->pdata[i];
        json_array_append_new(list, json_pack("{s:s, s:b, s:i, s:i, s:s?}", "text", tally->text,
                                              "key", tally->right, "count", tally->count, "strong",
                                              tally->strong, "student", tally->student));
    }
    return list;
}

static json_t *question_to_json(const QuestionAnalysis *question) {
    json_t *json = json_pack("{s:s, s:o?}", "id", question->item->id, "number",
                             question->number ? json_integer(question->number) : NULL);
    json_object_set_new(json, "variants", json_integer(question->variants));
    json_object_set_new(json, "students", json_integer(question->students));
    json_object_set_new(json, "right", json_integer(question->right));
    json_object_set_new(json, "blank", json_integer(question->blank));
    json_object_set_new(json, "difficulty", figure(question->difficulty));
    json_object_set_new(json, "discrimination", figure(question->discrimination));
    json_object_set_new(json, "strong", json_integer(question->strong));
    json_object_set_new(json, "strong_right", json_integer(question->strong_right));
    json_object_set_new(json, "key_doubted", json_boolean(analysis_doubts_key(question)));
    json_object_set_new(json, "dropped", json_boolean(question->dropped));
    json_object_set_new(json, "marks_to_all", json_boolean(question->to_all));
    json_object_set_new(json, "options", tallies_to_json(question->options));
    json_object_set_new(json, "wrong", tallies_to_json(question->wrong));
    return json;
}

json_t *analysis_to_json(const Analysis *analysis) {
    json_t *json =
        json_pack("{s:i, s:i}", "students", analysis->totals->len, "left_out", analysis->left_out);
    json_t *questions = json_array();
    for (unsigned i = 0; i < analysis->questions->len; i++)
        json_array_append_new(questions, question_to_json(analysis->questions->pdata[i]));
    json_object_set_new(json, "out_of", figure(analysis->out_of));
    json_object_set_new(json, "mean", figure(analysis->mean));
    json_object_set_new(json, "median", figure(analysis->median));
    json_object_set_new(json, "deviation", figure(analysis->deviation));
    json_object_set_new(json, "alpha", figure(analysis->alpha));
    json_object_set_new(json, "standard_error", figure(analysis->error));
    json_object_set_new(json, "questions", questions);
    return json;
}
