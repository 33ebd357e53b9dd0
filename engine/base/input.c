/* Reads a file, up to a bound. */
#include "engine/base/input.h"

#include "engine/base/error.h"
#include "engine/base/lazy/xml.h"
#include "engine/base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool input_append(GString *text, const char *path, size_t most) {
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    char block[1 << 16];
    size_t count;
    while (text->len <= most && (count = fread(block, 1, sizeof block, stream)) > 0)
        g_string_append_len(text, block, count);
    bool sound = !ferror(stream);
    return fclose(stream) == 0 && sound;
}

GString *input_file(const char *path, size_t most, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (input_append(text, path, most))
        return g_steal_pointer(&text);
    fail(error, "cannot read %s: %s", path, g_strerror(errno));
    return NULL;
}

char *input_decode(const char *bytes, size_t length, const char *file, const char *encoding,
                   GError **error) {
    const char *marked =
        xmlGetCharEncodingName(xmlDetectCharEncoding((const guchar *)bytes, (int)length));
    encoding = marked ? marked : encoding ? encoding : "UTF-8";
    g_autoptr(GError) cause = NULL;
    gsize read = 0, written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, &cause);
    if (text && read == length && g_utf8_validate_len(text, written, NULL))
        return g_strdup(text + text_bom_length(text));
    unsigned line = 1;
    for (size_t i = 0; i < (text ? strlen(text) : read); i++)
        line += (text ? text : bytes)[i] == '\n';
    if (cause && cause->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE)
        fail_usage(error, "there is no encoding `%s`; `iconv --list` names them", encoding);
    else
        fail_faulty(error,
                    "%s:%u: this is not %s text; save it as UTF-8, or name its encoding, as in "
                    "--encoding windows-1252",
                    file, line, encoding);
    return NULL;
}
