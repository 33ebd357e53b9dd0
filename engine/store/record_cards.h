/* Which question a card of the record stands for. */
#pragma once

#include "engine/store/record.h"

/* The id of the card's Entry, or NULL if the card is of no bank in use. A question that is gone
 * from its bank gets a name that no Entry has. The id stored with a card or a review will not do,
 * since two banks may both have it. */
const char *record_card_question(const Record *record, gint64 card);
