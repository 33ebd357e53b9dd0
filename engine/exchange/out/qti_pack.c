/* Zipping a QTI quiz with its manifest and Canvas's settings for it. */
#include "engine/exchange/out/exporter.h"

#include "engine/base/error.h"
#include "engine/base/lazy/zip.h"
#include "engine/model/figure.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

extern const char engine_exchange_out_qti_manifest_xml[], engine_exchange_out_qti_meta_xml[];

/* Canvas shuffles the choices of all of a quiz's questions, or of none. */
void qti_fill(GString *xml, const char *template, const Export *export) {
    const char *title = export->title ? export->title : "";
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, title, -1);
    g_autofree char *quiz = g_strdup_printf("runkey_%.16s", digest);
    g_autoptr(GString) filled = g_string_new(template);
    g_string_replace(filled, "{{quiz}}", quiz, 0);
    g_string_replace(filled, "{{shuffle}}", export->order_matters ? "false" : "true", 0);
    export_fill(xml, filled->str, export, "runkey");
}

/* A zip keeps local time, so the same local time everywhere gives the same bytes everywhere. */
static bool add_entry(zip_t *zip, const Export *export, const char *name, zip_source_t *source) {
    g_autoptr(GString) path = g_string_new(NULL);
    qti_fill(path, name, export);
    zip_int64_t entry = source ? zip_file_add(zip, path->str, source, 0) : -1;
    if (entry < 0) {
        zip_source_free(source);
        return false;
    }
    struct tm noon = {.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1};
    return zip_file_set_mtime(zip, entry, mktime(&noon), 0) == 0 &&
           zip_set_file_compression(zip, entry, ZIP_CM_DEFLATE, 6) == 0 &&
           zip_file_set_external_attributes(zip, entry, 0, ZIP_OPSYS_UNIX, 0100644U << 16) == 0;
}

static bool add_figures(zip_t *zip, const Export *export) {
    for (unsigned i = 0; i < export->figures->len; i++) {
        const Figure *figure = export->figures->pdata[i];
        g_autofree char *name = g_strconcat(QTI_FIGURES, figure->name, NULL);
        gsize size;
        const void *bytes = g_bytes_get_data(figure->bytes, &size);
        if (!add_entry(zip, export, name, zip_source_buffer(zip, bytes, size, false)))
            return false;
    }
    return true;
}

static char *write_manifest(const Export *export) {
    g_autoptr(GString) resources = g_string_new(NULL);
    for (unsigned i = 0; i < export->figures->len; i++) {
        const char *name = ((const Figure *)export->figures->pdata[i])->name;
        g_string_append_printf(resources,
                               "    <resource identifier=\"figure_%s\" type=\"webcontent\" "
                               "href=\"" QTI_FIGURES "%s\">\n"
                               "      <file href=\"" QTI_FIGURES "%s\"/>\n    </resource>\n",
                               name, name, name);
    }
    GString *manifest = g_string_new(engine_exchange_out_qti_manifest_xml);
    g_string_replace(manifest, "{{figures}}", resources->str, 1);
    return g_string_free(manifest, false);
}

static zip_source_t *from_template(zip_t *zip, const Export *export, const char *template) {
    GString *xml = g_string_new(NULL);
    qti_fill(xml, template, export);
    size_t length = xml->len;
    return zip_source_buffer(zip, g_string_free(xml, false), length, true);
}

/* libzip closes the stream that it is given, so it gets one of its own. */
static zip_source_t *from_stream(zip_t *zip, FILE *stream) {
    FILE *own = fdopen(dup(fileno(stream)), "r");
    return own ? zip_source_filep(zip, own, 0, -1) : NULL;
}

static bool write_zip(const char *path, const Export *export, FILE *questions, GError **error) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    if (!zip)
        return fail(error, "cannot write %s", path);
    g_autofree char *manifest = write_manifest(export);
    if (add_entry(zip, export, "imsmanifest.xml", from_template(zip, export, manifest)) &&
        add_entry(zip, export, "{{quiz}}/assessment_meta.xml",
                  from_template(zip, export, engine_exchange_out_qti_meta_xml)) &&
        add_entry(zip, export, "{{quiz}}/{{quiz}}.xml", from_stream(zip, questions)) &&
        add_figures(zip, export) && zip_close(zip) == 0)
        return true;
    fail(error, "cannot write %s: %s", path, zip_strerror(zip));
    zip_discard(zip);
    return false;
}

FILE *qti_pack(const Export *export, FILE *questions, GError **error) {
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("runkey-XXXXXX.zip", &path, error);
    if (descriptor < 0)
        return NULL;
    close(descriptor);
    FILE *zip = NULL;
    if (write_zip(path, export, questions, error) && !(zip = fopen(path, "re")))
        fail(error, "cannot read %s: %s", path, g_strerror(errno));
    g_unlink(path);
    return zip;
}
