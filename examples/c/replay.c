/* Starts the game that a log's header describes, sends it the log's commands one by one, and prints its hash. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blunderdark.h"

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

/* Opens the log that has only this header, which is the game before its first command. */
static BlunderdarkGame *begin(const char *header) {
    char ruleset[16], *request, *error;
    size_t size;
    const char *key = strstr(header, "\"ruleset\"");
    if (key == NULL || sscanf(key, "\"ruleset\" : \"%15[a-z]", ruleset) != 1) fail("The first line names no ruleset.");

    FILE *text = open_memstream(&request, &size);
    if (text == NULL) fail("There is no memory left.");
    fprintf(text, "{\"ruleset\": \"%s\", \"log\": \"", ruleset);
    for (const unsigned char *byte = (const unsigned char *)header; *byte != '\0'; byte++) {
        fprintf(text, *byte < ' ' || *byte == '"' || *byte == '\\' ? "\\u%04x" : "%c", *byte);
    }
    fputs("\"}", text);
    if (fclose(text) != 0) fail("There is no memory left.");

    BlunderdarkGame *game = blunderdark_open(request, &error);
    if (game == NULL) fail(error);
    free(request);
    return game;
}

static void step(BlunderdarkGame *game, const char *command) {
    static const char form[] = "{\"step\": {\"commands\": [%s]}}";
    char *request = malloc(sizeof form + strlen(command));
    if (request == NULL) fail("There is no memory left.");
    sprintf(request, form, command);
    char *answer = blunderdark_ask(game, request);
    if (strstr(answer, "{\"ok\":") != answer) fail(answer);
    blunderdark_free(answer);
    free(request);
}

int main(int count, char **arguments) {
    if (count != 2) fail("Usage: replay-in-c LOG");
    FILE *log = fopen(arguments[1], "r");
    char *line = NULL, hash[17];
    size_t size = 0;
    if (log == NULL || getline(&line, &size, log) < 0) fail("The log can't be read.");

    BlunderdarkGame *game = begin(line);
    while (getline(&line, &size, log) >= 0) {
        if (strstr(line, "{\"checkpoint\"") != line) step(game, line);
    }
    char *answer = blunderdark_ask(game, "\"hash\"");
    if (sscanf(answer, "{\"ok\":\"%16[0-9a-f]", hash) != 1) fail(answer);
    puts(hash);

    blunderdark_free(answer);
    blunderdark_close(game);
    free(line);
    fclose(log);
}
