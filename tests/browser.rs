//! The parts of the app that need a real DOM or a real store.
#![cfg(all(test, target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, reason = "clippy does not know these for tests")]

use leptos::{prelude::*, task::tick};
use oware_rules::{Game, House, Position};
use oware_web::{
    browser::storage,
    components::board::{Board, Seating, Table},
    context::Oware,
    words::{Names, status},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;
use web_sys::HtmlElement;

wasm_bindgen_test_configure!(run_in_browser);

/// Mounts a board, and returns it with the moves that it sends.
async fn board(position: &str) -> (HtmlElement, ArcRwSignal<Vec<House>>) {
    let game = Game::new(position.parse().expect("a position"));
    let parent: HtmlElement = document().create_element("div").expect("a div").unchecked_into();
    let sown = ArcRwSignal::new(Vec::new());
    let log = sown.clone();
    let view = move || {
        Oware::provide();
        let table = Table::new(Seating::for_game(game.into()));
        view! { <Board table sow=move |house| log.write().push(house) /> }
    };
    mount_to(parent.clone(), view).forget();
    tick().await;
    (parent, sown)
}

fn house(board: &HtmlElement, letter: char) -> HtmlElement {
    let found = board.query_selector(&format!("[data-house={letter}]"));
    found.ok().flatten().expect("a house").unchecked_into()
}

#[wasm_bindgen_test]
async fn every_seed_is_drawn_even_when_one_house_holds_them_all() {
    let (board, _) = board("48-0-0-0-0-0-0-0-0-0-0-0-0-0-S").await;
    assert_eq!(board.get_elements_by_class_name("seed").length(), 48);
    assert_eq!(
        house(&board, 'A').get_attribute("aria-label").unwrap(),
        "South’s house A, 48 seeds"
    );
}

#[wasm_bindgen_test]
async fn only_a_legal_house_is_sent() {
    let (board, sown) = board("1-0-0-0-1-1-0-0-0-0-0-0-22-23-S").await;
    "ABaF".chars().for_each(|letter| house(&board, letter).click());
    assert_eq!(sown.get_untracked(), [House::from_letter('F').unwrap()]);
    assert!(house(&board, 'A').class_name().contains("barred"));
}

#[wasm_bindgen_test]
fn the_store_keeps_text_exactly() {
    storage::write("oware.test", "{not json, ɛ").unwrap();
    assert_eq!(storage::read("oware.test"), Ok(Some("{not json, ɛ".into())));
    storage::remove("oware.test");
    assert_eq!(storage::read("oware.test"), Ok(None));
}

#[wasm_bindgen_test]
fn a_result_puts_the_winners_score_first() {
    let game = Game::replay(Position::START, "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd").unwrap();
    let words = status::result(game.outcome().unwrap(), Names::you_and("Kwaku"));
    assert_eq!(words, "Kwaku wins, 26–2.");
}
