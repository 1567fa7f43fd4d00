use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{Venue, board::opponents, game::NewGame};

use super::Desk;
use crate::components::{opponent_emblem, t};

/// Starts a practice game from the position on the board.
pub fn rivals(desk: Desk) -> AnyView {
    let start = desk.read(|it| Some(it.shown().position().for_south()));
    let choice = move |rung: Rung| {
        let start = move |_| {
            desk.close();
            desk.oware.offer_game(
                NewGame {
                    start,
                    ..NewGame::at(
                        Venue::Practice.under(start.map(|it| it.rules()).unwrap_or_default()),
                    )
                }
                .against(Opponent::Rung(rung)),
            );
        };
        view! {
            <button data-action=format!("opponent-{}", rung.number()) on:click=start>
                {opponent_emblem(Some(Opponent::Rung(rung)))}
                <span>{opponents::name(Opponent::Rung(rung))}</span>
            </button>
        }
    };
    view! {
        <p class="lead">{t("analysis.play-on-means")}</p>
        <div class="rivals">{Rung::all().map(choice).collect_view()}</div>
    }
    .into_any()
}
