//! Sets up a position, by tapping or by pasting.

use leptos::prelude::*;
use oware_play::{Event, Route, study::Draft};
use oware_rules::{Game, House, Position, Side, record};

use crate::{
    components::{Choice, Dialog},
    context::{navigate, use_oware},
    words::{Names, count, sentence},
};

#[component]
pub fn Editor(open: RwSignal<bool>, position: Signal<Position>) -> impl IntoView {
    view! {
        <Dialog title="Set up a position" open close=move || open.set(false)>
            <Form open first=position.get_untracked() />
        </Dialog>
    }
}

#[component]
fn Form(open: RwSignal<bool>, first: Position) -> impl IntoView {
    let oware = use_oware();
    let draft = RwSignal::new(Draft::from(first));
    let removing = RwSignal::new(0);
    let pasted = RwSignal::new(String::new());
    let tile = move |place: usize, name: String, label: String| {
        let seeds = move || draft.read().places[place];
        view! {
            <button
                aria-label=move || format!("{label}, {}", count(seeds(), "seed"))
                on:click=move |_| {
                    pasted.set(String::new());
                    draft.write().add(place, if removing.get_untracked() == 1 { -1 } else { 1 });
                }
            >
                <small>{name}</small>
                <b>{seeds}</b>
            </button>
        }
    };
    let house =
        move |house: House| tile(house.index(), house.to_string(), format!("House {house}"));
    let tray = move |side: Side| {
        let name = format!("{} tray", Names::TWO_PLAYERS.whose(side));
        tile(Draft::tray(side), name.clone(), name)
    };
    let game = Memo::new(move |_| match pasted.read().trim() {
        "" => draft
            .read()
            .position()
            .map(Game::new)
            .map_err(|error| sentence(&error) + " It needs 48."),
        text => record::read(text.as_bytes())
            .map(|mut all| all.swap_remove(0).game)
            .map_err(|error| sentence(&error)),
    });
    let replace = move |with: Draft| {
        pasted.set(String::new());
        draft.set(with);
    };
    let paste = move |event| {
        pasted.set(event_target_value(&event));
        if let Ok(game) = game.get_untracked() {
            draft.set(game.position().into());
        }
    };
    let analyse = move |_| {
        if let Ok(game) = game.get_untracked() {
            let route = Route::Analysis(game.clone(), game.plies());
            open.set(false);
            // The address may be the one already showing, which would change nothing by itself.
            oware.send(Event::Open(route.activity()));
            navigate(&route);
        }
    };
    view! {
        <div class="draft">
            {House::row(Side::North).rev().chain(House::row(Side::South)).map(house).collect_view()}
            {Side::BOTH.map(tray)}
        </div>
        <div class="pair">
            <Choice
                legend="A tap"
                labels=vec!["Adds", "Takes"]
                chosen=removing
                choose=move |index| removing.set(index)
            />
            <Choice
                legend="To move"
                labels=vec!["South", "North"]
                chosen=Signal::derive(move || draft.read().turn as usize)
                choose=move |index: usize| replace(Draft {
                    turn: Side::BOTH[index],
                    ..draft.get_untracked()
                })
            />
        </div>
        <div class="actions compact">
            <button class="button" on:click=move |_| replace(Position::START.into())>
                "Start"
            </button>
            <button
                class="button"
                on:click=move |_| replace(Draft {
                    places: [0; 14],
                    ..draft.get_untracked()
                })
            >
                "Clear"
            </button>
            <button
                class="button"
                on:click=move |_| replace(draft.get_untracked().with_rest_in_trays())
            >
                "Fill trays"
            </button>
        </div>
        <textarea
            class="field"
            rows="1"
            aria-label="Paste a position or a game"
            placeholder="Or paste a position or a game"
            prop:value=pasted
            on:input=paste
        ></textarea>
        <p class="problem" role="status">
            {move || game.get().err()}
        </p>
        <button
            class="button primary"
            aria-disabled=move || game.read().is_err().to_string()
            on:click=analyse
        >
            <span>"Analyse"</span>
        </button>
    }
}
