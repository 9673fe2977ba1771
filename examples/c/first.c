#include <stdio.h>

#include "blunderdark.h"

int main(void) {
    BlunderdarkGame *game = blunderdark_open("{\"ruleset\": \"farm\", \"seed\": \"7\"}", NULL);
    char *answer = blunderdark_ask(game, "{\"step\": {\"commands\": [{\"buy\": {\"item\": \"meat\"}}, {\"wait\": \"1h\"}]}}");
    puts(answer);
    blunderdark_free(answer);
    blunderdark_close(game);
}
