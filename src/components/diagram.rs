use leptos::prelude::*;
use oware_play::{
    board::{Players, Showing},
    say,
};
use oware_rules::{Game, House, Position, Side};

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

/// A board as a picture, beside a heading, a line about it, and the way on. It is empty until there
/// is a position.
pub fn feature(
    position: Memo<Option<Position>>,
    about: impl Fn() -> (String, String, AnyView) + Send + 'static,
) -> AnyView {
    let showing = |position: Option<Position>| Showing {
        closed: true,
        ..Showing::new(
            Game::new(position.unwrap_or(Position::START)),
            Players::exercise(Side::South),
        )
    };
    let picture = move || {
        let position = position.get();
        untrack(|| board(Live::new(showing(position), false), None, None))
    };
    let words = move || {
        let (title, about, way_on) = about();
        view! { <h2 translate="yes">{title}</h2> <p translate="yes">{about}</p> {way_on} }
    };
    view! {
        <section class="feature">
            <div class="diagram" class:bare-board=move || position.read().is_none() aria-hidden="true">{picture}</div>
            <div>{words}</div>
        </section>
    }
    .into_any()
}
