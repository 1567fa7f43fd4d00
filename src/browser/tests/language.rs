use oware_play::{
    Day,
    words::{DateStyle, Grammar, Joiner},
};
use wasm_bindgen_test::wasm_bindgen_test;

use super::run;
use crate::browser::language::Catalogue;

fn catalogue(code: &str) -> Catalogue {
    run(&format!("globalThis.owareWords = {{ code: '{code}', locale: '{code}', wanted: 'fr' }}"));
    Catalogue::fetched()
}

#[wasm_bindgen_test]
fn a_catalogue_knows_whether_it_is_the_one_that_was_wanted() {
    let [french, english] = ["fr", "en"].map(catalogue);
    assert_eq!((french.code(), french.is_stand_in()), ("fr".into(), false));
    assert_eq!((english.entry("no.such.key"), english.is_stand_in()), (None, true));
}

#[wasm_bindgen_test]
fn plurals_numbers_and_lists_follow_the_language() {
    let [french, english] = ["fr", "en"].map(catalogue);
    assert_eq!([french.plural(0), english.plural(0)], ["one", "other"]);
    assert_eq!([french.number(12_345), english.number(12_345)], ["12\u{202f}345", "12,345"]);
    let houses = ["A", "B", "C"].map(String::from);
    assert_eq!(french.list(&houses, Joiner::And), "A, B et C");
    assert_eq!(french.list(&houses, Joiner::Or), "A, B ou C");
}

#[wasm_bindgen_test]
fn a_date_is_named_unless_it_is_out_of_range() {
    let date = |day| catalogue("fr").date(Day(day), DateStyle::WithWeekday);
    assert_eq!([date(20_787), date(i32::MAX)], ["lundi 30 novembre", ""]);
}

#[wasm_bindgen_test]
fn plain_text_has_no_capitals_or_accents() {
    let typed = "DÉCEMBRE, março";
    assert_eq!(catalogue("fr").plain(typed), "decembre, marco");
}
