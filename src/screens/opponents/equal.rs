//! The choice of a rating to play against.

use leptos::prelude::*;
use oware_engine::Opponent;
use oware_play::{App, NewGame, Seat, say, words::rating};

use super::clock::offer_game;
use crate::{
    components::{Button, icon, live_prose, opponent_emblem, t},
    context::{memo, use_oware},
};

pub fn easier(rating: u16) -> u16 {
    Opponent::ata(i32::from(rating) - 100).rating()
}

pub fn harder(rating: u16) -> u16 {
    Opponent::ata(i32::from(rating) + 100).rating()
}

pub fn choices() -> impl IntoView {
    let oware = use_oware();
    let own = memo(move || oware.app.read().equal());
    let choice = move |name: &'static str, pick: fn(u16) -> u16| {
        let about = move || {
            say!("play.at", rating = pick(own.get()), like = rating::likeness(pick(own.get())))
        };
        view! {
            <div class:next-step=name == "play-equal">
                <button
                    class="tile"
                    data-action=name
                    on:click=move |_| offer_game(oware, NewGame::Against(pick(own.get_untracked())))
                >
                    {opponent_emblem(Seat::Equal(own.get_untracked()))}
                    <span><b>{t(&format!("action.{name}"))}</b> " " <small>{live_prose(about)}</small></span>
                    {icon("arrow")}
                </button>
            </div>
        }
    };
    let chosen = RwSignal::new(oware.peek(App::equal) / 50 * 50);
    let (lowest, highest) = Opponent::ATA_RATINGS.into_inner();
    view! {
        <div class="tiles">
            {choice("play-equal", |it| it)} {choice("easier", easier)} {choice("harder", harder)}
        </div>
        <section class="chore any-rating">
            <h2>{t("play.any-rating")}</h2>
            <input
                type="range"
                min=lowest.to_string()
                max=highest.to_string()
                step="50"
                data-action="rating"
                aria-label=say!("play.elo")
                prop:value=move || chosen.get().to_string()
                on:input=move |event| _ = event_target_value(&event).parse().map(|it| chosen.set(it))
            />
            <Button
                name="play-rating"
                label=move || say!("action.play-rating", rating = chosen.get())
                action=move || offer_game(oware, NewGame::Against(chosen.get_untracked()))
            />
            <small>{live_prose(move || rating::likeness(chosen.get()))}</small>
        </section>
    }
}
