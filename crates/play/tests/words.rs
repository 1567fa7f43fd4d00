//! The catalogue, and the code that asks it for sentences.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use oware_play::{HelpPage, Settings, help, say, table::Device, words::English, words::Value};

/// Every string in the Rust under a folder.
fn strings(folder: &Path) -> std::io::Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(strings(&path)?);
        } else {
            found.extend(fs::read_to_string(path)?.split('"').map(String::from));
        }
    }
    Ok(found)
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
    for folder in ["src", "../../src"] {
        let all = strings(Path::new(folder)).unwrap();
        assert!(all.iter().filter(is_key).count() > 100);
        assert_eq!(all.iter().filter(is_key).find(|key| !is_known(key)), None);
    }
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
    let pages = [HelpPage::Rules, HelpPage::Tips, HelpPage::Questions];
    let hovers = |device| {
        let mut topics = pages.into_iter().flat_map(help::topics);
        topics.any(|it| it.text(device, Settings::default()).to_lowercase().contains("hover"))
    };
    assert_eq!([Device::Touch, Device::Mouse].map(hovers), [false, true]);
}
