//! The catalogue, and the code that asks it for sentences.

use std::{collections::BTreeSet, fs, path::Path};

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

#[test]
fn every_plural_has_both_forms_and_every_mark_is_closed() {
    let catalogue = English::shipped().entries;
    for (key, entry) in &catalogue {
        for (form, other) in [(".one", ".other"), (".other", ".one")] {
            let sister = key.strip_suffix(form).map(|stem| format!("{stem}{other}"));
            assert!(sister.is_none_or(|sister| catalogue.contains_key(&sister)), "{key}");
        }
        assert_eq!(entry.matches('{').count(), entry.matches('}').count(), "{key}");
        assert!(entry.matches('`').count().is_multiple_of(2), "{key}");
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
