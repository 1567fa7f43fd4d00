//! A game against Ata, at any rating, and rated if the player likes.

use leptos::prelude::*;
use oware_engine::Opponent;
use oware_play::{
    Route, Venue,
    board::opponents::likeness,
    game::{NewGame, Ratings},
    say,
};

use super::clock::{self, offer_game};
use crate::{
    components::{Button, Dialog, icon, live_prose, opponent_emblem, t},
    context::{Oware, rename_soon, use_oware},
};

pub fn tile(is_open: bool) -> impl IntoView {
    let (oware, open) = (use_oware(), RwSignal::new(is_open));
    let close = move || {
        // Or Back would bring the dialog up again.
        if is_open {
            rename_soon(&Route::Opponents(Venue::Campaign));
        }
        open.set(false);
    };
    view! {
        <button class="tile" data-action="ata" on:click=move |_| open.set(true)>
            {opponent_emblem(Some(Opponent::ata(0)))}
            <span><b>{t("play.ata")}</b> " " <small>{t("play.ata-about")}</small></span>
            {icon("arrow")}
        </button>
        <Dialog title="play.ata" open close>{choices(oware)}</Dialog>
    }
}

fn choices(oware: Oware) -> impl IntoView {
    let own = oware.peek(|app| Ratings::equal(app));
    let (chosen, (lowest, highest)) = (RwSignal::new(own), Opponent::ATA_RATINGS.into_inner());
    let play = move |is_rated| {
        offer_game(
            oware,
            NewGame { is_rated, ..NewGame::at(Venue::Ata) }.against(chosen.get_untracked()),
        )
    };
    let about = move || {
        let like =
            if chosen.get() == own { say!("play.your-level") } else { likeness(chosen.get()) };
        say!("play.at", rating = chosen.get().rating(), like = like)
    };
    view! {
        <p class="lead">{t("play.equal")}</p>
        <label class="any-rating">
            <b>{live_prose(about)}</b>
            <input
                type="range"
                min=lowest.to_string()
                max=highest.to_string()
                step="50"
                data-action="rating"
                prop:value=own.rating().to_string()
                on:input=move |event| _ = event_target_value(&event).parse().map(|it| chosen.set(Opponent::ata(it)))
            />
        </label>
        {clock::chooser(Venue::Ata)}
        <p class="lead">{t("play.rated-means")}</p>
        <div class="actions">
            <Button name="play-rated" action=move || play(true) />
            <Button name="play-equal" kind="primary" action=move || play(false) />
        </div>
    }
}
