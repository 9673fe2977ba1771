/* Grows a zombie through the C library, rolls a day back, and shows what a bad request gets. */
#include <stdio.h>
#include <string.h>

#include "blunderdark.h"

/* A real host would parse the answer. This one looks for some words in it, and says whether they were there. */
static int says(BlunderdarkGame *game, const char *request, const char *words) {
    char *answer = blunderdark_ask(game, request);
    int found = strstr(answer, words) != NULL;
    printf("%s %s\n", found ? "ok  " : "FAIL", found ? words : answer);
    blunderdark_free(answer);
    return found;
}

/* A log with a made-up fingerprint and checkpoint stands for one of other data that gives another game here. */
#define STRANGE_LOG                                                                                   \
    "\"ruleset\": \"farm\", \"log\": \""                                                              \
    "{\\\"version\\\": 1, \\\"ruleset\\\": \\\"farm\\\", \\\"revision\\\": 1, \\\"seed\\\": 7, "     \
    "\\\"fingerprint\\\": \\\"0123456789abcdef\\\"}\\n"                                               \
    "{\\\"checkpoint\\\": {\\\"tick\\\": 0, \\\"hash\\\": \\\"0123456789abcdef\\\"}}\""

/* Such a log is refused unless it is allowed, and then the game has a note to show. */
static int opens_a_strange_log_only_if_allowed(void) {
    char *error = NULL;
    int passed = blunderdark_open("{" STRANGE_LOG "}", &error) == NULL && strstr(error, "unverified-log") != NULL;
    blunderdark_free(error);
    BlunderdarkGame *game = blunderdark_open("{" STRANGE_LOG ", \"allowUnverified\": true}", NULL);
    passed &= says(game, "\"notes\"", "log-unverified");
    blunderdark_close(game);
    return passed;
}

static int warns_of_patches_that_disagree(void) {
    char *answer = blunderdark_compile_with_details(
        "{\"ruleset\": \"farm\", \"edits\": ["
        "{\"name\": \"a.yaml\", \"text\": \"shop: {runner-seed: {cost: {dark-coins: 1}}}\"},"
        "{\"name\": \"b.yaml\", \"text\": \"shop: {runner-seed: {cost: {dark-coins: 2}}}\"}]}");
    int passed = strstr(answer, "\"warnings\":[{\"file\":\"b.yaml\"") != NULL;
    blunderdark_free(answer);
    return passed;
}

int main(void) {
    char *error = NULL;
    BlunderdarkGame *game = blunderdark_open("{\"ruleset\": \"farm\", \"seed\": \"7\"}", &error);
    if (game == NULL) {
        fprintf(stderr, "%s\n", error);
        blunderdark_free(error);
        return 1;
    }
    int passed = says(game,
                      "{\"step\": {\"commands\": ["
                      "{\"build\": {\"kind\": \"zombie-plot\", \"at\": [5, 5], \"as\": \"grave\"}},"
                      "{\"plant\": {\"plot\": \"grave\", \"seed\": \"shambler-seed\", \"as\": \"bob\"}},"
                      "{\"water\": \"grave\"}, {\"wait\": \"2h\"}, {\"harvest\": \"grave\"}]}}",
                      "\"event\":\"rose\"");

    BlunderdarkGame *snapshot = blunderdark_fork(game);
    passed &= says(game, "{\"step\": {\"commands\": [{\"wait\": \"1d\"}]}}", "\"event\":\"went-hungry\"");
    blunderdark_close(game);
    passed &= says(snapshot, "{\"check\": {\"feed\": \"bob\"}}", "{\"ok\":null}");

    passed &= says(snapshot, "{\"fly\": 1}", "bad-request");
    passed &= says(snapshot, "\xff", "bad-request");
    passed &= says(snapshot, NULL, "the request is null");
    passed &= says(NULL, "\"hash\"", "the game is null");
    passed &= blunderdark_open("{}", &error) == NULL && strstr(error, "ruleset") != NULL;
    blunderdark_free(error);
    blunderdark_close(snapshot);

    char *answer = blunderdark_compile("{\"ruleset\": \"farm\", \"edits\": [{\"name\": \"mod.yaml\", \"text\": \"zombys: {}\"}]}");
    passed &= strstr(answer, "did you mean `zombies`?") != NULL;
    blunderdark_free(answer);

    passed &= strcmp(blunderdark_version(), BLUNDERDARK_VERSION) == 0;
    passed &= opens_a_strange_log_only_if_allowed();
    passed &= warns_of_patches_that_disagree();
    return !passed;
}
