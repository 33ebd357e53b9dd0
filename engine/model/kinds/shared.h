/* What several kinds share. */
#pragma once

#include "engine/model/kinds.h"

/* With plain signs in place of a word processor's, and single spaces. */
char *response_plain(const char *response);
bool typed_is_accepted(const Item *item, const char *response);

guint32 choices_right(const Item *item); /* bit i for choice i */
const char *choices_missing_key(const Item *item);
