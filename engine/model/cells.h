/* What a spreadsheet does to an answer between the typist and the saved file. */
#pragma once

#include "engine/model/item.h"

/* The cell as a plain number, where it can mean only one: "2,5" is 2.5, and "−3" is -3. Anything
 * else, such as "1,024", stays no number. */
char *cell_number(const char *cell);

/* Whether it is a spreadsheet's error, such as #NAME?, which has taken the place of the answer. */
bool cell_is_error(const char *cell);

/* Whether the cell is what a spreadsheet or a typist could have made of a right answer. */
bool cell_may_be_rewritten(const char *cell, const Item *item);
