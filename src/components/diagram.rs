use leptos::prelude::*;
use oware_play::{Seats, say, table::Showing};
use oware_rules::{BySide, Game, House};

use super::{Button, live_prose};
use crate::{
    board::{Live, board},
    context::memo,
};

/// The real board as a figure. It previews the first of `moves`, and plays them all on request.
pub fn diagram(position: &str, moves: &str) -> Option<AnyView> {
    let whole = Game::replay(position.parse().ok()?, moves).ok()?;
    let seats = Seats(BySide { north: Seats::TWO_PEOPLE.0.north, ..Seats::EXERCISE.0 });
    let live = Live::new(Showing::new(whole.until(0), seats), false);
    let first: Option<House> = whole.moves().next();
    live.change(&mut |table| table.illustrate(first));
    let played = memo(move || live.table.read().showing().game.plies() > 0);
    let toggle = move || {
        let (plies, shown) = if played.get_untracked() { (0, first) } else { (usize::MAX, None) };
        live.change(&mut |table| {
            table.show(Showing::new(whole.until(plies), seats));
            table.illustrate(shown);
        });
    };
    let label = move || say!(if played.get() { "action.reset-diagram" } else { "action.show-me" });
    let figure = view! {
        <figure class="diagram">
            {board(live, None, None)}
            <figcaption>
                <span role="status">{live_prose(move || live.table.read().caption())}</span>
                <Button name="show-me" symbol="replay" label action=toggle />
            </figcaption>
        </figure>
    };
    Some(figure.into_any())
}
