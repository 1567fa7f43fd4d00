use leptos::prelude::*;
use oware_play::{
    board::{Players, Showing},
    say,
};
use oware_rules::{Game, House, Side};

use super::{Button, live_prose};
use crate::{
    board::{Live, board},
    context::memo,
};

/// The real board as a figure. It previews the first of `moves`, and plays them all on request.
pub fn diagram(position: &str, moves: &str) -> Option<AnyView> {
    let whole = Game::replay(position.parse().ok()?, moves).ok()?;
    let players = Players::exercise(Side::South);
    let live = Live::new(Showing::new(whole.until(0), players), false);
    let first: Option<House> = whole.moves().next();
    live.change(&mut |board| board.illustrate(first));
    let played = memo(move || live.state.read().showing.game.plies() > 0);
    let toggle = move || {
        let (plies, shown) = if played.get_untracked() { (0, first) } else { (usize::MAX, None) };
        live.change(&mut |board| {
            board.show(Showing { closed: plies > 0, ..Showing::new(whole.until(plies), players) });
            board.illustrate(shown);
        });
    };
    let label = move || say!(if played.get() { "action.reset-diagram" } else { "action.show-me" });
    let figure = view! {
        <figure class="diagram">
            {board(live, None, None)}
            <figcaption>
                <span role="status">{live_prose(move || live.state.read().caption())}</span>
                <Button name="show-me" symbol="replay" label action=toggle />
            </figcaption>
        </figure>
    };
    Some(figure.into_any())
}
