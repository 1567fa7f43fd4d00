use leptos::prelude::*;
use oware_play::playback::Phase;
use oware_rules::{Game, House};

use super::{
    Icon,
    board::{Board, Seating, Table},
    prose,
};
use crate::words::{Names, status as say};

/// The real board as a figure. It previews the first of `moves`, and plays them all on request.
/// Its caption comes from the rules, so it cannot disagree with them.
#[component]
pub fn Diagram(position: &'static str, moves: &'static str) -> impl IntoView {
    let start = Game::new(position.parse().ok()?);
    let whole = Game::replay(start.start(), moves).ok()?;
    let names = Names::you_and("North");
    let game = RwSignal::new(start.clone());
    let table = Table::new(Seating { names: names.into(), ..Seating::for_game(game.into()) });
    table.aim.set(moves.chars().next().and_then(House::from_letter));

    let played = move || game.read().plies() > 0;
    let toggle = move |_| game.set(if played() { start.clone() } else { whole.clone() });
    let caption = move || {
        let playback = table.playback.read();
        let shown = playback.shown();
        match (table.preview.get(), shown.outcome(), shown.sowings().last()) {
            (Some(sowing), _, None) => say::preview(&sowing),
            (_, Some(outcome), _) if table.phase.get() == Phase::Over => {
                format!("{} {}", say::ending(shown, outcome, names), say::result(outcome, names))
            }
            (.., Some(last)) => say::played(last, names),
            _ => String::new(),
        }
    };
    Effect::new(move || table.previews.set(!played()));
    Some(view! {
        <figure class="diagram">
            <Board table />
            <figcaption>
                <span role="status">{move || prose(&caption())}</span>
                <button class="button" on:click=toggle>
                    <Icon name="replay" />
                    {move || prose(if played() { "Reset" } else { "Show me" })}
                </button>
            </figcaption>
        </figure>
    })
}
