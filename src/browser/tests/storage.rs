use oware_play::StoreError;
use wasm_bindgen_test::wasm_bindgen_test;

use super::run;
use crate::browser::storage::{drop_held, held, hold, keys, read, remove, write};

#[wasm_bindgen_test]
fn text_comes_back_as_it_was_written() {
    let text = "not JSON: \"Abéné\" ɛ 🌱";
    assert_eq!(write("kept", text), Ok(()));
    assert_eq!(read("kept"), Ok(Some(text.into())));
    assert!(keys().contains(&"kept".into()));
    remove("kept");
    assert_eq!(read("kept"), Ok(None));
}

#[wasm_bindgen_test]
fn a_full_store_says_so_and_keeps_what_it_had() {
    assert_eq!(write("full", "before"), Ok(()));
    assert_eq!(write("full", &"x".repeat(6 << 20)), Err(StoreError::Full));
    assert_eq!(read("full"), Ok(Some("before".into())));
}

#[wasm_bindgen_test]
fn a_blocked_store_is_an_error_and_not_an_exception() {
    run("window.real = Object.getOwnPropertyDescriptor(window, 'localStorage');
         Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })");
    remove("key");
    let results = (read("key"), write("key", "text"), keys());
    run("Object.defineProperty(window, 'localStorage', real)");
    assert_eq!(results, (Err(StoreError::Blocked), Err(StoreError::Blocked), Vec::new()));
}

#[wasm_bindgen_test]
fn what_is_held_makes_way_when_there_is_no_room() {
    let half = "x".repeat(3 << 20);
    hold("first", &half);
    hold("second", &half);
    let session = leptos::prelude::window().session_storage().unwrap().unwrap();
    assert!(session.length() == Ok(1) && session.key(0).unwrap().unwrap().ends_with("second"));
    assert!(held("first").is_some(), "until a reload, memory has it");
    drop_held();
    assert_eq!(held("second"), None);
}
