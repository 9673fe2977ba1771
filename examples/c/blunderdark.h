/* Generated from lib.rs. */

#ifndef BLUNDERDARK_H
#define BLUNDERDARK_H


#define BLUNDERDARK_VERSION "0.1.0"

/**
 * A game. Only one thread may use it at a time.
 */
typedef struct BlunderdarkGame BlunderdarkGame;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The release of this library, such as `0.1.0`. It equals `BLUNDERDARK_VERSION` if the header is of the same release.
 * The text belongs to the library: don't free it.
 */
const char *blunderdark_version(void);

/**
 * Starts or resumes a game, as in `{"ruleset": "farm", "seed": "7"}`. On failure it returns null, and unless `error` is
 * null, stores an answer there that says why. After opening a save or a log, ask for `"notes"` and show them.
 *
 * # Safety
 *
 * `request` is null or NUL-terminated, and `error` is null or can be written to.
 */
struct BlunderdarkGame *blunderdark_open(const char *request,
                                         char **error);

/**
 * Answers a request, such as `"report"` or `{"step": {"commands": [{"wait": "1h"}]}}`. It never returns null.
 *
 * # Safety
 *
 * `game` is null or open, and `request` is null or NUL-terminated.
 */
char *blunderdark_ask(struct BlunderdarkGame *game,
                      const char *request);

/**
 * Checks and compiles YAML, as in `{"ruleset": "farm", "edits": [{"name": "mod.yaml", "text": "..."}]}`. The answer is the
 * `data` to open a game with. It never returns null.
 *
 * # Safety
 *
 * `request` is null or NUL-terminated.
 */
char *blunderdark_compile(const char *request);

/**
 * Like `blunderdark_compile`, but the answer is `{"data", "warnings", "edits", "incoming"}`, which also has the warnings
 * and says what became of the edits. It never returns null.
 *
 * # Safety
 *
 * `request` is null or NUL-terminated.
 */
char *blunderdark_compile_with_details(const char *request);

/**
 * Makes an independent copy of a game, with its log, for rollback or for trying something out. Close each of the two,
 * in either order. Returns null if the game is null or broken.
 *
 * The copy has the game's luck too, so the same commands give both the same future. For a planner that must not see
 * that future, ask the copy `{"freshLuck": "SEED"}`.
 *
 * # Safety
 *
 * `game` is null or open.
 */
struct BlunderdarkGame *blunderdark_fork(const struct BlunderdarkGame *game);

/**
 * Frees a game.
 *
 * # Safety
 *
 * `game` is null or open, and is not used again.
 */
void blunderdark_close(struct BlunderdarkGame *game);

/**
 * Frees an answer.
 *
 * # Safety
 *
 * `answer` is null or came from this library, is unchanged, and is not used again.
 */
void blunderdark_free(char *answer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BLUNDERDARK_H */
