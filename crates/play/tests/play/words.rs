//! The catalogue, and the code that asks it for sentences.

use oware_play::{exercise::help, say, words::Value};

use crate::{folders::source, *};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

/// Every string in the code that draws or speaks.
fn strings() -> BTreeSet<String> {
    let code = [source("src".as_ref()), source("../../src".as_ref())].concat();
    code.split('"').map(String::from).collect()
}

/// The keys that the code puts together, for every value that it can put in.
fn built_keys() -> BTreeSet<String> {
    let all = strings();
    let each =
        |stem: &str, ends: &str| Vec::from_iter(ends.split(' ').map(|end| format!("{stem}{end}")));
    let mut keys = Vec::new();
    keys.extend(Venue::ALL.map(|it| format!("venue.{}", it.id())));
    keys.extend(Venue::BOARDS.map(|it| format!("save.{}", it.id())));
    keys.extend(oware_play::route::Place::ALL.map(|it| format!("place.{}", it.id())));
    keys.extend(Rung::all().map(|it| format!("opponent.manner-{}", it.number())));
    for speaker in Rung::all().map(|it| it.number().to_string()).chain(["ata".into()]) {
        keys.extend(each(&format!("voice.{speaker}-"), "hello stung pleased beaten winning"));
    }
    keys.extend(Rung::TITLED.map(|it| format!("opponent.title-{}", it.number())));
    keys.extend(Idea::ALL.iter().flat_map(|it| each(&format!("idea.{}", it.id()), " -tip")));
    keys.extend(
        oware_play::exercise::Family::ALL
            .iter()
            .flat_map(|it| each(&format!("ending.{}", it.id()), " -tip")),
    );
    keys.extend((1..=Mark::ALL.len()).map(|it| format!("analysis.mark-{it}")));
    keys.extend(Rules::SETS.map(|it| format!("rules.{}-means", it.id())));
    for topic in Topic::of_every_set() {
        let ends = match topic {
            Topic::Rule(..) => {
                (1..=topic.steps()).map(|it| format!(" -task-{it} -moral-{it}")).collect()
            }
            Topic::Idea(_) => " -idea".into(),
            _ => " -idea -tip".to_string(),
        };
        keys.extend(each(&format!("lesson.{}", topic.id()), &format!(" -teaches{ends}")));
    }
    for stem in ["status.preview", "status.confirm", "help.sow", "help.preview"] {
        keys.extend([Device::Touch, Device::Mouse, Device::Keyboard].map(|it| it.key(stem)));
    }
    // `site/start.js` says these.
    keys.extend(each("start.", "name loading unable failed"));
    keys.extend(each("exercise.hint-", "prize threatened watched"));
    keys.extend(
        ["puzzle.day-", "puzzle.key-"]
            .iter()
            .flat_map(|stem| each(stem, "on-the-day solved revealed")),
    );
    keys.extend(["games", "study"].map(|it| format!("{it}.search-hint")));
    keys.extend(each("analysis.", "wins-briefly loses-briefly draws-briefly"));
    keys.extend(all.iter().filter(|it| it.starts_with("advice.")).map(|it| format!("{it}-why")));

    // These follow from how a save, an article, a switch or a control is declared.
    let code = [source("src".as_ref()), source("../../src".as_ref())].concat();
    for (openings, form) in [
        (&["const KEY: &str = "][..], "save.{}"),
        (&["shown(", "told("], "{}-text"),
        (&["switch("], "{}-means"),
        (&[" name=", "link(", "icon_button(", "file_picker(", "plain("], "action.{}"),
    ] {
        let after = openings.iter().flat_map(|opening| code.split(opening).skip(1));
        let names = after.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        keys.extend(names.filter(|it| !it.is_empty()).map(|name| form.replace("{}", name)));
    }
    // This button's words are always given to it.
    keys.into_iter().filter(|it| it != "action.next-step").collect()
}

/// The key by which the code knows an entry.
fn stem(key: &str) -> &str {
    key.trim_end_matches(".one").trim_end_matches(".other").trim_end_matches(".you")
}

#[test]
fn a_sentence_takes_the_form_for_its_number_and_its_reader() {
    English::speak();
    let sowing = |who: Value, n: usize| say!("status.sowing", who = who, n = n, house = "A");
    assert_eq!(sowing(Value::You, 1), "You sow 1 seed from A.");
    assert_eq!(sowing("{n}".into(), 2), "{n} sows 2 seeds from A.");
}

#[test]
fn every_key_in_the_code_has_an_entry() {
    let catalogue = English::shipped().entries;
    let groups: BTreeSet<_> =
        catalogue.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |text: &&String| {
        text.split_once('.').is_some_and(|(group, _)| groups.contains(group))
            && text.chars().all(|c| c.is_ascii_lowercase() || ".-".contains(c))
    };
    let is_known = |key: &str| {
        catalogue
            .keys()
            .any(|it| it == key || stem(it) == key || it.starts_with(&format!("{key}-by-")))
    };
    let (all, built) = (strings(), built_keys());
    assert!(all.iter().filter(is_key).count() > 400 && built.len() > 250);
    assert_eq!(
        Vec::from_iter(all.iter().filter(is_key).chain(&built).filter(|key| !is_known(key))),
        [""; 0]
    );
}

#[test]
fn every_entry_is_said_somewhere() {
    let (all, built) = (strings(), built_keys());
    // A control's name may be chosen before the control is drawn.
    let is_named = |key: &str| key.strip_prefix("action.").is_some_and(|name| all.contains(name));
    let is_said = |key: &str| {
        [key, stem(key)].iter().any(|&it| all.contains(it) || built.contains(it) || is_named(it))
    };
    assert_eq!(
        Vec::from_iter(English::shipped().entries.keys().filter(|key| !is_said(key))),
        [""; 0]
    );
}

/// Each file in `assets/words`, by its name.
fn catalogues() -> impl Iterator<Item = (String, BTreeMap<String, String>)> {
    fs::read_dir("../../assets/words").expect("the folder").flatten().map(|file| {
        let text = fs::read_to_string(file.path()).expect("UTF-8");
        (file.file_name().display().to_string(), serde_json::from_str(&text).expect("JSON"))
    })
}

/// What a key's entries for a reader or for others have between braces, and between backticks.
fn slots(catalogue: &BTreeMap<String, String>, key: &str) -> BTreeSet<String> {
    let forms = ["", ".one", ".other"].map(|form| catalogue.get(&format!("{key}{form}")));
    let text = String::from_iter(forms.into_iter().flatten().cloned());
    let names = text.split(['{', '}']).skip(1).step_by(2).map(|name| format!("{{{name}}}"));
    names.chain(text.split('`').skip(1).step_by(2).map(String::from)).collect()
}

#[test]
fn every_plural_has_both_forms_and_every_mark_is_closed() {
    for (name, catalogue) in catalogues() {
        for (key, entry) in &catalogue {
            for (form, other) in [(".one", ".other"), (".other", ".one")] {
                let sister = key.strip_suffix(form).map(|stem| format!("{stem}{other}"));
                assert!(sister.is_none_or(|it| catalogue.contains_key(&it)), "{name}: {key}");
            }
            assert_eq!(entry.matches('{').count(), entry.matches('}').count(), "{name}: {key}");
            assert!(entry.matches('`').count().is_multiple_of(2), "{name}: {key}");
        }
    }
}

#[test]
fn every_language_has_every_sentence_with_the_same_placeholders_and_houses() {
    let english = English::shipped().entries;
    let sentences = |catalogue: &BTreeMap<String, String>| {
        let keys =
            catalogue.keys().map(|it| it.trim_end_matches(".one").trim_end_matches(".other"));
        BTreeSet::from_iter(keys.map(String::from))
    };
    assert!(catalogues().count() >= 4);
    for (name, catalogue) in catalogues() {
        let (theirs, ours) = (sentences(&catalogue), sentences(&english));
        assert_eq!(ours.difference(&theirs).next(), None, "{name} lacks it");
        for key in &theirs {
            // A language may have a form for the reader where English needs none.
            let model = if ours.contains(key) { key } else { stem(key) };
            let [mut found, mut wanted] = [slots(&catalogue, key), slots(&english, model)];
            if key.ends_with(".you") {
                _ = (found.remove("{who}"), wanted.remove("{who}"));
            }
            assert!(ours.contains(model), "{name}: {key} is never said");
            assert_eq!(found, wanted, "{name}: {key}");
        }
        let mut plurals = english.keys().filter(|key| key.ends_with(".other"));
        assert_eq!(plurals.find(|key| !catalogue.contains_key(*key)), None, "{name}");
    }
}

#[test]
fn help_never_tells_a_phone_to_hover() {
    English::speak();
    let hovers = |device| {
        let mut topics = Rules::SETS.into_iter().flat_map(help::rules).chain(help::QUESTIONS);
        topics.any(|it| it.text(device, Settings::default()).to_lowercase().contains("hover"))
    };
    assert_eq!([Device::Touch, Device::Mouse].map(hovers), [false, true]);
}
