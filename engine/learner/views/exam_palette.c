/* The question palette, in the colours that GATE's candidates know. */
#include "engine/learner/views/exam_palette.h"

#include "engine/report/lines.h"

enum { CELL_WIDTH = 6, MOST_IN_A_ROW = 10 };

static const Span signs[STANDING_COUNT] = {
    [STANDING_NOT_VISITED] = {"·", {.role = ROLE_FAINT}},
    [STANDING_NOT_ANSWERED] = {"○", {.role = ROLE_BAD}},
    [STANDING_ANSWERED] = {"●", {.role = ROLE_GOOD}},
    [STANDING_MARKED] = {"◇", {.role = ROLE_KEYWORD}},
    [STANDING_ANSWERED_AND_MARKED] = {"◆", {.role = ROLE_KEYWORD}},
};

static const Span *sign_at(const Exam *exam, unsigned position) {
    return &signs[exam_question_standing(exam->questions->pdata[position])];
}

void palette_add_standing(Styled *lines, ExamStanding standing) {
    lines_printf(lines, signs[standing].style, "  %s %s", signs[standing].text,
                 exam_standing_names[standing]);
}

static const char *gap_before(unsigned place, unsigned position, bool spaced) {
    return place == position ? "[" : place == position + 1 ? "]" : spaced ? " " : "";
}

void palette_add_strip(Styled *lines, unsigned width, const Exam *exam) {
    unsigned count = exam->questions->len;
    bool spaced = 2 * count + 2 <= width;
    unsigned length = 1 + (spaced ? 2 * count + 1 : count + 2);
    if (length > width)
        return;
    styled_add_repeated(lines, "─", width - length, STYLE(FAINT));
    styled_add(lines, " ", STYLE(PLAIN));
    for (unsigned i = 0; i < count; i++) {
        styled_add(lines, gap_before(i, exam->position, spaced), BOLD(PLAIN));
        styled_add(lines, sign_at(exam, i)->text, sign_at(exam, i)->style);
    }
    styled_add(lines, gap_before(count, exam->position, spaced), BOLD(PLAIN));
}

unsigned palette_add_grid(Styled *lines, unsigned width, const Exam *exam, unsigned position) {
    unsigned per_row = CLAMP(width / CELL_WIDTH, 1, MOST_IN_A_ROW);
    int digits = exam->questions->len > 99 ? 3 : 2;
    for (unsigned i = 0; i < exam->questions->len; i++) {
        const Span *sign = sign_at(exam, i);
        styled_add(lines, i == position ? "[" : " ", BOLD(PLAIN));
        lines_printf(lines, sign->style, "%*u%s%s", digits, i + 1, digits > 2 ? "" : " ",
                     sign->text);
        styled_add(lines, i == position ? "]" : " ", BOLD(PLAIN));
        lines->open = (i + 1) % per_row != 0;
    }
    lines->open = false;
    return per_row;
}

void palette_add_legend(Styled *lines, const Exam *exam) {
    lines_gap(lines);
    for (ExamStanding standing = 0; standing < STANDING_COUNT; standing++) {
        lines_printf(lines, signs[standing].style, "  %s", signs[standing].text);
        lines_printf(lines, STYLE(PLAIN), " %-20s%3u\n", exam_standing_names[standing],
                     exam_count(exam, standing));
    }
}

void palette_add_lists(Styled *lines, unsigned width, const Exam *exam) {
    for (ExamStanding standing = 0; standing < STANDING_COUNT; standing++) {
        g_autoptr(GString) numbers = g_string_new(NULL);
        for (unsigned i = 0; i < exam->questions->len; i++)
            if (exam_question_standing(exam->questions->pdata[i]) == standing)
                g_string_append_printf(numbers, " %u", i + 1);
        if (numbers->len)
            lines_say(lines, width, STYLE(PLAIN), "%s:%s", exam_standing_names[standing],
                      numbers->str);
    }
}
