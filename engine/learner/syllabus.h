/* The order in which a learner meets new questions. */
#pragma once

#include "engine/model/catalog.h"

/* Sorts Entries so that a topic comes after its prerequisites, and within a topic easy comes before
 * hard. A prerequisite takes in the folders below it, and a folder inherits those of the folders
 * above. A cycle is broken where it closes. */
void syllabus_sort(GPtrArray *entries, const GPtrArray *topics);
