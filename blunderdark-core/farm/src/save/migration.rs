//! Converts the JSON of a saved farm between versions 1 and 2.

use serde_json::{Value, json};

use crate::league;

/// The fields that version 2 added to each zombie.
const OF_A_ZOMBIE: [&str; 4] = ["mealDue", "storedAt", "arrives", "rolls"];

fn take(record: &mut Value, key: &str) -> Value {
    record.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
}

fn each<'a>(game: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    game[list].as_array_mut().into_iter().flatten()
}

/// Version 1 stored only a battle's setup and orders, and not when a zombie's meal is due. Those need the game data, so
/// they are left null for the loader to fill in. It did not record when a prestige began, so only a first run is timed.
pub(super) fn from_version_1(game: &mut Value) {
    let (now, is_first_run) = (game["now"].clone(), game["deeds"]["prestige"].is_null());
    each(game, "buildings").for_each(|building| building["rolls"] = json!({}));
    for zombie in each(game, "zombies") {
        let values = [Value::Null, now.clone(), now.clone(), json!({})];
        OF_A_ZOMBIE.into_iter().zip(values).for_each(|(key, value)| zombie[key] = value);
    }
    (game["runBegan"], game["fastestVictory"]) =
        (if is_first_run { game["start"].clone() } else { Value::Null }, Value::Null);
    let war = &mut game["war"];
    if let battle @ Value::Object(_) = &mut war["battle"] {
        take(&mut battle["muster"], "isRaid");
        (battle["muster"]["length"], battle["field"]) = (take(&mut battle["muster"], "lengths")[0].take(), Value::Null);
    }
    [war["raid"], war["emptied"], war["stashes"], war["fallen"]] = [Value::Null, json!({}), json!({}), Value::Null];
    let [published, mut squad, awards] = ["published", "squad", "awards"].map(|key| take(war, key));
    let (mut snapshot, settled) = (published[0].clone(), published.get(1).cloned().unwrap_or(json!([])));
    league::v1::snapshot(&mut snapshot);
    league::v1::squad(&mut squad);
    game["league"] = json!({
        "published": snapshot, "squad": squad, "outstanding": [], "settled": settled, "awards": awards, "prizes": {},
    });
}

/// Reverses `from_version_1`.
pub(super) fn to_version_1(game: &mut Value) {
    each(game, "buildings").for_each(|building| _ = take(building, "rolls"));
    each(game, "zombies").for_each(|zombie| _ = OF_A_ZOMBIE.map(|key| take(zombie, key)));
    let [mut league, ..] = ["league", "runBegan", "fastestVictory"].map(|key| take(game, key));
    let war = &mut game["war"];
    if let battle @ Value::Object(_) = &mut war["battle"] {
        let (length, _) = (take(&mut battle["muster"], "length"), take(battle, "field"));
        (battle["muster"]["lengths"], battle["muster"]["isRaid"]) = (json!([length, length, length]), false.into());
    }
    _ = ["raid", "emptied", "stashes", "fallen"].map(|key| take(war, key));
    let [mut snapshot, mut squad, settled, awards] =
        ["published", "squad", "settled", "awards"].map(|key| take(&mut league, key));
    if snapshot.is_object() {
        (snapshot["version"], snapshot["defence"]) = (1.into(), take(&mut snapshot["defence"], "lanes"));
        snapshot = json!([snapshot, settled]);
    }
    if take(&mut squad, "wounds").is_object() {
        squad["version"] = 1.into();
    }
    [war["published"], war["squad"], war["awards"]] = [snapshot, squad, awards];
}
