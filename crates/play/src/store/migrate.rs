//! Brings saves and backups from format 1 to format 2. No other file knows format 1.
//!
//! A save keeps its key, so a tab that still runs the old game finds it newer and leaves it alone.
//! Until there is room to write it, it is upgraded each time that it is read. Whatever cannot be
//! understood is passed on as it is, to be found damaged like any other save.

use oware_engine::{Opponent, Rung, puzzle::EXTRAS_AFTER};
use oware_rules::{Game, Position, Side};
use serde_json::{Map, Value, json};

use super::{
    PREFIX, fingerprint,
    format::{self, VERSION},
    put, raw,
};
use crate::{Host, StoreError};

/// Each save that has changed, and the others that it is made from. Those are upgraded after it, so
/// stopping at any point loses nothing.
const CHANGED: [(&str, &[&str]); 12] = [
    ("rating", &[]),
    ("training", &["puzzles"]),
    ("campaign", &[]),
    ("practice", &[]),
    ("two-players", &[]),
    ("equal", &[]),
    ("terms", &["settings", "opener", "resumes-equal"]),
    ("settings", &["aids"]),
    ("lessons", &["steps", "passed"]),
    ("puzzles", &[]),
    ("friends", &[]),
    ("ladder", &[]),
];
const GONE: [&str; 5] = ["opener", "resumes-equal", "aids", "steps", "passed"];
const LESSONS: [(&str, &str, u64); 10] = [
    ("sow", "1", 2),
    ("capture", "2", 2),
    ("chain", "3", 1),
    ("lap", "4", 1),
    ("grand-slam", "5", 2),
    ("feed", "6", 1),
    ("finish", "7", 1),
    ("defend", "exposed-house", 2),
    ("big-house", "your-big-house", 2),
    ("endgame", "waiting-moves", 2),
];
const GAMES_IN_A_LIST: usize = 100;
/// How the key of an old list of games starts, and how it is shown until it has been refiled.
const OLD_LIST: [&str; 2] = ["oware.game.", "oware.games.~"];

/// A key's text in today's format.
pub fn read(host: &dyn Host, era: u32, key: &str) -> Result<Option<String>, StoreError> {
    let (text, name) = (raw(host, key)?, key[PREFIX.len()..].split('.').next().unwrap_or_default());
    let is_current =
        text.as_ref().is_some_and(|it| it.starts_with(&format!(r#"{{"version":{VERSION},"#)));
    if is_current || text.as_ref().is_some_and(|it| old(it, era).is_none()) {
        return Ok(text);
    }
    let stored = |other: &str| match other == name {
        true => old(text.as_ref()?, era),
        false => old(&host.read(&format!("{PREFIX}{other}")).ok()??, era),
    };
    Ok(upgrade(name, &stored).and_then(|data| format::encode(&data, Some(era))).or(text))
}

/// Stores every save that has changed, apart from the finished games.
pub fn run(host: &dyn Host, era: u32) -> Result<(), StoreError> {
    for key in CHANGED.map(|(name, _)| format!("{PREFIX}{name}")) {
        let text = read(host, era, &key)?;
        if text != host.read(&key)? {
            put(host, &key, text.as_deref())?;
        }
    }
    let stored = |name: &str| host.read(&format!("{PREFIX}{name}")).ok()?;
    let current = |name: &str| stored(name).and_then(|it| format::decode::<Value>(&it, era).ok());
    // A tab that runs the old game may have passed more exercises since.
    let side = |name: &str| old(&stored(name)?, era);
    if let Some(Value::Object(mut lessons)) = current("lessons")
        && ["steps", "passed"].map(side) != [None, None]
    {
        let known = take(&mut lessons, "passed");
        lessons.insert("passed".into(), passed(&Value::Null, &side, &known));
        put(host, &format!("{PREFIX}lessons"), format::encode(&lessons, Some(era)).as_deref())?;
    }
    for (name, sources) in CHANGED.into_iter().filter(|it| current(it.0).is_some()) {
        let spent =
            sources.iter().filter(|it| GONE.contains(it) && **it != name && side(it).is_some());
        spent.for_each(|it| host.remove(&format!("{PREFIX}{it}")));
    }
    Ok(())
}

/// The host's keys. Before finished games are listed, old ones are filed by their times.
pub fn keys(host: &dyn Host, era: u32, wanted: &str) -> Vec<String> {
    let is_old =
        |key: &str| wanted == "games" && (key == "oware.games" || key.starts_with(OLD_LIST[0]));
    let now = |key: String| {
        let refiled =
            (is_old(&key) && !key.contains("damaged")).then(|| refile(host, era, &key)).flatten();
        refiled.unwrap_or_else(|| vec![key.replacen(OLD_LIST[0], OLD_LIST[1], 1)])
    };
    host.keys().into_iter().flat_map(now).collect()
}

pub fn stored_as(key: &str) -> String {
    key.replacen(OLD_LIST[1], OLD_LIST[0], 1)
}

/// Returns the new lists' keys, unless the old one is damaged or there is no room for both.
fn refile(host: &dyn Host, era: u32, key: &str) -> Option<Vec<String>> {
    let text = host.read(key).ok()??;
    let mut games =
        Vec::from_iter(old(&text, era)?["games"].as_array()?.iter().cloned().map(finished));
    games.sort_by_key(time);
    let (tag, mut keys) = (fingerprint(0, &text), Vec::new());
    for (at, games) in games.chunks(GAMES_IN_A_LIST).enumerate() {
        let (latest, many) = (time(games.last()?), if games.len() > 1 { "+" } else { "" });
        let key =
            keys.push_mut(format!("{PREFIX}games.{latest}-{}{many}", tag.wrapping_add(at as u32)));
        if host.write(key, &format::encode(&json!({ "games": games }), Some(era))?).is_err() {
            keys.iter().for_each(|key| host.remove(key));
            return None;
        }
    }
    host.remove(key);
    Some(keys)
}

/// `None` unless it is a backup in the old format.
pub fn backup(text: &str) -> Option<String> {
    let data = old(text, 0)?;
    let part = |name: &str| {
        let board = ["campaign", "practice", "two-players"].iter().position(|&it| it == name);
        Some(board.map_or(&data[name], |at| &data["matches"][at]).clone())
            .filter(|it| !it.is_null())
    };
    ["settings", "ladder", "matches", "puzzles", "games", "lessons"]
        .iter()
        .try_for_each(|it| part(it).map(drop))?;
    let names = CHANGED.map(|(name, _)| name).into_iter().chain(["games", "mistakes", "language"]);
    let mut saves =
        Map::from_iter(names.filter_map(|it| Some((it.into(), upgrade(it, &part).or(part(it))?))));
    saves.extend(items(&data["studies"]).map(|it| (format!("study.{}", it["id"]), it.clone())));
    format::encode(&json!({ "format": data["format"], "saves": saves }), None)
}

/// One entry from a damaged list.
pub fn entry(text: &str) -> Option<String> {
    let entry: Value = serde_json::from_str(text).ok()?;
    match (entry.get("mode"), entry.get("letter")) {
        (Some(_), _) => Some(finished(entry).to_string()),
        (_, Some(_)) => Some(link_game(&entry).to_string()),
        _ => None,
    }
}

/// A save's data, if it is in the old format.
fn old(text: &str, era: u32) -> Option<Value> {
    let envelope = format::open(text, era).ok().filter(|it| it.version < VERSION)?;
    serde_json::from_str(envelope.data.map_or("null", |it| it.get())).ok()
}

type Old<'a> = &'a dyn Fn(&str) -> Option<Value>;

/// `None` if it needs no change, or there is nothing to make it from.
fn upgrade(name: &str, old: Old) -> Option<Value> {
    let sources = CHANGED
        .iter()
        .find(|it| it.0 == name)
        .map(|it| it.1)
        .or((name == "games").then_some(&[]))?;
    let data = old(name).or_else(|| sources.iter().find_map(|it| old(it)).map(|_| Value::Null))?;
    let other = |name| old(name).unwrap_or_default();
    let is_sound = data.is_null()
        || data.is_array() == ["rating", "terms"].contains(&name)
            && (data.is_array() || data.is_object());
    let each = |list: &Value, change: fn(&Value) -> Value| {
        list.as_array().map(|it| Vec::from_iter(it.iter().map(change)))
    };
    Some(match name {
        _ if !is_sound => data,
        "rating" => results(&data, &other("ladder")),
        "training" => training(&data, &other("puzzles"), &other("ladder")),
        "terms" => {
            let is_ata = other("resumes-equal") == true;
            let last = if is_ata { "equal".into() } else { other("settings")["last_mode"].clone() };
            let terms = json!({
                "clocks": data[0], "names": data[1], "is_face_to_face": data[2], "opener": other("opener"), "last": last,
            });
            edited(terms, &|_| {})
        }
        "settings" => edited(if data.is_null() { json!({}) } else { data }, &|settings| {
            let aids = other("aids");
            settings.remove("last_mode");
            settings.insert(
                "warnings".into(),
                (aids["threats"] == true || aids["guard"] == true).into(),
            );
            settings.insert("tournament".into(), (aids["tournament"] == true).into());
        }),
        "lessons" => {
            json!({ "is_offered": data["offered"] == true, "passed": passed(&data["finished"], old, &Value::Null) })
        }
        "puzzles" => dailies(&data),
        "friends" => json!({ "name": data["name"], "games": each(&data["games"], link_game)? }),
        "games" => json!({ "games": each(&data["games"], |it| finished(it.clone()))? }),
        "ladder" => {
            json!({ "results": each(&data["results"], |it| edited(it.clone(), &|it| _ = it.remove("recent")))? })
        }
        venue => unfinished(data, venue, &other("ladder")),
    })
}

/// The game on a venue's board.
fn unfinished(old: Value, venue: &str, ladder: &Value) -> Value {
    let counted =
        Some(&old["counted"]).filter(|it| !it.is_null()).cloned().or_else(|| counted(&old, ladder));
    edited(old, &|game| {
        seat(game);
        let aided = take(game, "aided");
        game.remove("rated");
        game.extend([
            ("venue".into(), venue.into()),
            ("was_warned".into(), aided),
            ("counted".into(), counted.clone().into()),
        ]);
    })
}

/// A finished game whose save does not say how it was counted was counted under its seed.
fn counted(game: &Value, ladder: &Value) -> Option<Value> {
    let (timeline, seed) = (&game["timeline"], game["seed"].as_u64()?);
    let moves = format!("{}{}", timeline["moves"].as_str()?, timeline["undone"].as_str()?);
    let verdict = match Game::replay(timeline["start"].as_str()?.parse().ok()?, &moves)
        .ok()?
        .outcome()?
        .winner()
    {
        Some(Side::South) => "win",
        Some(Side::North) => "loss",
        None => "draw",
    };
    let result =
        items(&ladder["results"]).find(|it| it["game"] == seed && it["rung"] == game["rung"]);
    let stars = result.and_then(|it| it["stars"].as_u64()).unwrap_or(0);
    Some(
        json!({ "id": seed, "ending": fingerprint(seed as u32, &moves), "verdict": verdict, "stars": stars }),
    )
}

fn finished(old: Value) -> Value {
    let venue = match () {
        _ if !old["equal"].is_null() => "equal".into(),
        _ if !old["sheet"]["you"].is_null() => "link".into(),
        _ => old["mode"].clone(),
    };
    let opens =
        |it: &str| if it.starts_with(char::is_lowercase) { Side::North } else { Side::South };
    let usual = old["moves"].as_str().map(|it| Position::opening(opens(it)).to_string());
    edited(old, &|game| {
        seat(game);
        game.retain(|name, value| match &**name {
            "start" => value.as_str() != usual.as_deref(),
            name => !["mode", "score", "used_undo", "aided", "hinted"].contains(&name),
        });
        game.insert("venue".into(), venue.clone());
    })
}

/// Puts the players, the clock and the ending in the place of the rung and the sheet.
fn seat(game: &mut Map<String, Value>) {
    let [rung, equal, sheet] = ["rung", "equal", "sheet"].map(|name| take(game, name));
    let mut players = players(&sheet["names"], &sheet["you"]);
    if !rung.is_null() {
        players[1] = json!({ "computer": if equal.is_null() { rung.to_string() } else { format!("rating-{equal}") } });
    }
    game.insert("players".into(), json!(players));
    game.extend(["stop", "clock", "score"].map(|name| (name.into(), sheet[name].clone())));
}

fn players(names: &Value, you: &Value) -> [Value; 2] {
    [(0, "south"), (1, "north")].map(|(at, side)| {
        let place = if you.is_null() || you == side { "here" } else { "away" };
        json!({ place: names[at].as_str().unwrap_or_default() })
    })
}

fn link_game(old: &Value) -> Value {
    let (letter, game) = (&old["letter"], &old["letter"]["game"]);
    json!({
        "venue": "link",
        "seed": letter["id"],
        "players": Side::BOTH.iter().any(|it| json!(it) == old["you"]).then(|| players(&letter["names"], &old["you"])),
        "timeline": { "start": game["start"], "moves": game["moves"], "undone": "" },
        "stop": letter["stop"],
        "link": {
            "sender": letter["sender"], "offers": letter["offers"],
            "unsent": old["unsent"], "is_guess": old["is_guess"], "revision": old["revision"],
        },
    })
}

/// A rating started from the campaign's results before there were ratings.
fn results(results: &Value, ladder: &Value) -> Value {
    let mut early = Vec::from_iter(items(&ladder["results"]).filter(|it| it["recent"] != true));
    early.sort_unstable_by_key(|it| (it["rung"].as_u64(), it["game"].as_u64()));
    let weigh = |it: &Value| {
        let rating = Opponent::Rung(Rung::new(it["rung"].as_u64()?.try_into().ok()?)?).rating();
        let verdict =
            ["loss", "draw", "win"].into_iter().find(|&verdict| it["verdict"] == verdict)?;
        Some(json!([
            rating,
            if verdict == "win" && it["stars"].as_u64()? < 3 { "draw" } else { verdict }
        ]))
    };
    let results = if results.is_null() { &json!([]) } else { results };
    json!({ "record": Vec::from_iter(early.into_iter().filter_map(weigh)), "results": results })
}

/// The extra puzzles are now the trainer's. None that has been tried counts for its rating.
fn training(old: &Value, puzzles: &Value, ladder: &Value) -> Value {
    let number = |id: &Value| id["extra"].as_u64()?.checked_add(EXTRAS_AFTER.into());
    let mut seen = Vec::from_iter(
        items(&puzzles["solved"]).chain(items(&puzzles["revealed"])).filter_map(number),
    );
    let is_begun = |it: &&Value| {
        it["game"]["moves"] != "" && number(&it["id"]).is_some_and(|it| !seen.contains(&it))
    };
    let extras =
        attempts(puzzles).filter(is_begun).map(|it| json!([number(&it["id"]), attempt(it)]));
    let extras = Vec::from_iter(extras);
    seen.extend(extras.iter().filter_map(|it| it[0].as_u64()));
    let own = items(&old["puzzles"]).map(|pair| {
        let attempt = edited(pair[1].clone(), &|it| {
            let puzzle = take(it, "drill");
            it.insert("challenge".into(), json!({ "puzzle": puzzle }));
        });
        json!([pair[0]["number"], attempt])
    });
    let (unfinished, endings) =
        (Vec::from_iter(extras.into_iter().chain(own)), Vec::from_iter(items(&old["endings"])));
    json!({ "tries": results(&old["tries"], ladder), "seen": seen, "puzzles": unfinished, "endings": endings })
}

fn dailies(old: &Value) -> Value {
    let days = |ids: &Value| Vec::from_iter(items(ids).filter_map(|id| id.get("day").cloned()));
    let dated = |it: &Value| {
        Some(
            json!({ "day": it["id"].get("day")?, "opened": it["opened"], "touched": it["touched"], "attempt": attempt(it) }),
        )
    };
    json!({
        "on_the_day": old["on_the_day"], "solved": days(&old["solved"]), "revealed": days(&old["revealed"]),
        "tries": Vec::from_iter(attempts(old).filter_map(dated)),
    })
}

fn attempts(puzzles: &Value) -> impl Iterator<Item = &Value> {
    items(&puzzles["earlier"])
        .chain([&puzzles["other"], &puzzles["daily"]])
        .filter(|it| !it.is_null())
}

fn attempt(old: &Value) -> Value {
    let last_try = old["game"]["moves"].as_str().and_then(|it| it.rfind(char::is_uppercase));
    json!({
        "challenge": { "puzzle": old["puzzle"] },
        "game": old["game"],
        "failure": last_try.zip(old["refuted"].as_u64()),
        "worth": "win",
        "misses": old["misses"].as_u64().unwrap_or(0).max((old["retried"] == true).into()),
        "is_rerun": old["was_done"] == true,
        "is_revealed": old["showing_solution"] == true,
    })
}

/// The first tactics' steps count as the first exercises of the lessons on the same ideas.
fn passed(finished: &Value, old: Old, known: &Value) -> Value {
    let [steps, exercises] = ["steps", "passed"].map(|name| old(name).unwrap_or_default());
    let mut names = Vec::from_iter(
        items(known).chain(items(&exercises)).filter_map(|it| Some(it.as_str()?.to_string())),
    );
    for (lesson, id, count) in LESSONS {
        let is_passed = |&step: &u64| {
            items(finished).any(|it| it == lesson)
                || items(&steps).any(|it| *it == json!([lesson, step]))
        };
        names.extend((0..count).filter(is_passed).map(|step| format!("{id}/{}", step + 1)));
    }
    names.sort_unstable();
    names.dedup();
    names.into()
}

/// When a finished game ended, as its list's key gives it.
fn time(game: &Value) -> u64 {
    game["millis"].as_u64().unwrap_or(game["day"].as_u64().unwrap_or(0).saturating_mul(86_400_000))
}

/// An object after a change, and without its empty fields. Anything else stays as it is.
fn edited(mut value: Value, change: &dyn Fn(&mut Map<String, Value>)) -> Value {
    if let Some(fields) = value.as_object_mut() {
        change(fields);
        fields.retain(|_, value| !value.is_null());
    }
    value
}

fn take(fields: &mut Map<String, Value>, name: &str) -> Value {
    fields.remove(name).unwrap_or_default()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
