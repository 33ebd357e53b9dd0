/* The stepper in pages. A page holds the style sheet and the script once, and an element for each
 * trace. All of it is well-formed XML, and nothing is fetched. */
#pragma once

#include "engine/trace/trace.h"

/* A whole page, with the stepper open at the departure, or for NULL at the start. */
GString *trace_html_page(const Trace *trace, const char *title, const TraceDeparture *departure);

/* For a page that has html_stylesheet(). The script defines `stepper`. */
char *trace_html_style(void);
char *trace_html_script(void);

typedef struct {
    size_t most_bytes; /* of each trace, which is cut to fit */
    bool departures;   /* say where the run differs from each wrong choice */
} StepperSettings;

/* The HTML for each Item: a closed stepper, or why it has none, or "" if it has no code. The runs
 * share the cores, and one that fails costs only its stepper. */
GPtrArray *trace_html_steppers(Judge *judge, const GPtrArray *items, StepperSettings settings);
bool trace_html_needs_script(const char *html);
