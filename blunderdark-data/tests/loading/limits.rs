//! Past a limit a file is refused, with the limit named.

use super::*;

fn error(text: &str) -> String {
    errors(load(&[("rooms/a.yaml", text)])).remove(0)
}

#[test]
fn values_nest_64_deep() {
    assert!(error(&"- ".repeat(100_000)).ends_with("1:131: values nest at most 64 deep"));
    assert!(error(&"[".repeat(100_000)).contains("a.yaml:1:"));
}

#[test]
fn aliases_cannot_multiply_without_end() {
    let levels = (1..30).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9)));
    assert!(error(&format!("a0: &a0 x\n{}", levels.collect::<String>())).contains("may repeat 100000 values"));
}

#[test]
fn aliases_cannot_nest_past_the_limit() {
    let levels = (1..100).map(|level| format!("a{level}: &a{level} [*a{}]\n", level - 1));
    assert!(error(&format!("a0: &a0 x\n{}", levels.collect::<String>())).contains("nest 64 deep"));
}

#[test]
fn a_file_holds_32_mebibytes() {
    assert!(error(&"#".repeat((32 << 20) + 1)).ends_with("past the limit of 32 MiB"));
}

#[test]
fn a_file_holds_a_million_values() {
    // The list is the first, so its millionth item is one too many.
    assert!(error(&"- a\n".repeat(1_000_001)).ends_with("a.yaml:1000000:3: a file holds at most 1000000 values"));
}

#[test]
fn a_list_holds_2000_entries_in_either_game() {
    let entries = |count| Vec::from_iter((0..count).map(|n| format!("{{id: e{n}}}"))).join(", ");
    let projects = |count| load(&[("research/many.yaml", &format!("[{}]", entries(count)))]);
    assert!(projects(2000).is_ok());
    assert_eq!(
        errors(projects(2001)),
        ["dungeon/research/many.yaml:1:1: the number of entries must be from 0 to 2000, not 2001"]
    );
    let farm = errors(built_in_with(&format!("farm: {{traits: [{}]}}", entries(2001))));
    assert!(farm.iter().any(|it| it.contains("the number of entries must be from 0 to 2000")), "{farm:?}");
}

#[test]
fn one_run_shows_200_errors() {
    assert_eq!(errors(load(&[("rooms/a.yaml", &"- {id: a, shape: wrong}\n".repeat(5000))])).len(), 200);
}

#[test]
fn a_value_in_brackets_is_not_read_ahead_without_end() {
    let too_long = "what follows is too long to read at once: the limit is 500000 marks of punctuation";
    for text in [format!("[{}]", "1,".repeat(500_001)), format!("a:\n  - {{{}}}", "a: 1, ".repeat(250_001))] {
        assert!(error(&text).ends_with(too_long), "{}", error(&text));
    }
    let within = error(&format!("{{id: a, shape: 1x1, tags: [{}]}}", "a,".repeat(499_000) + "=b"));
    assert!(within.contains("`=b` is not an id"), "{within}");
}
