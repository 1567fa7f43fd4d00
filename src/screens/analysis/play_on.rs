use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{Mode, Seat, Setup, words::opponents};
use oware_rules::Position;

use crate::{
    components::{Dialog, opponent_emblem, t},
    context::use_oware,
};

/// Starts a practice game from a position.
pub fn dialog(
    open: RwSignal<bool>,
    position: impl Fn() -> Position + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let oware = use_oware();
    let choice = move |rung: Rung| {
        let start = move |_| {
            open.set(false);
            let start = Some(position().for_south());
            oware.offer_game(Setup { rung: Some(rung), start, ..Setup::rematch(Mode::Practice) });
        };
        view! {
            <button data-action=format!("opponent-{}", rung.number()) on:click=start>
                {opponent_emblem(Seat::Opponent(rung))}
                <span>{opponents::name(rung)}</span>
            </button>
        }
    };
    view! {
        <Dialog title="analysis.play-on" open close=move || open.set(false)>
            <p class="lead">{t("analysis.play-on-means")}</p>
            <div class="rivals">{Rung::all().map(choice).collect_view()}</div>
        </Dialog>
    }
}
