use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{Mode, Setup};
use oware_rules::Position;

use crate::{
    components::{Dialog, Emblem},
    context::use_oware,
    words::opponents::character,
};

/// Starts a practice game from a position.
#[component]
pub fn PlayOn(open: RwSignal<bool>, position: Signal<Position>) -> impl IntoView {
    let oware = use_oware();
    let choice = move |rung| {
        let start = move |_| {
            open.set(false);
            let start = Some(position.get_untracked().for_south());
            oware.offer_game(Setup { rung: Some(rung), start, ..Setup::rematch(Mode::Practice) });
        };
        view! {
            <button on:click=start>
                <Emblem rung />
                <span>{character(rung).name}</span>
            </button>
        }
    };
    view! {
        <Dialog title="Play on against…" open close=move || open.set(false)>
            <p class="lead">
                "You take the side to move, in a practice game. If that is North, the board is turned so that its houses become A to F."
            </p>
            <div class="rivals">{Rung::all().map(choice).collect_view()}</div>
        </Dialog>
    }
}
