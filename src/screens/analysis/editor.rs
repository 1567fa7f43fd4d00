//! Sets up a position, by tapping or by pasting.

use leptos::prelude::*;
use oware_play::{
    Route,
    activities::Analysing,
    import::{self, Imported, Overrun},
    study::Draft,
};
use oware_rules::{Game, House, Position, Side};

use crate::{
    components::{Choice, Dialog},
    context::{navigate, use_oware},
    words::{Names, count, records, sentence},
};

#[component]
pub fn Editor(open: RwSignal<bool>, position: Signal<Position>) -> impl IntoView {
    view! {
        <Dialog title="Set up a position" open close=move || open.set(false) holds_work=true>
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
                " "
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
    let overrun = RwSignal::new(Overrun::Refuse);
    let imported = Memo::new(move |_| {
        let text = pasted.read();
        (!text.trim().is_empty()).then(|| import::read_text(&text, overrun.get()))
    });
    // A game, and the move to open it at.
    let game = Memo::new(move |_| match imported.get() {
        None => (draft.read().position().map(|position| (Game::new(position), 0)))
            .map_err(|error| sentence(&error) + " It needs 48."),
        Some(Err(refusal)) => Err(sentence(&records::refusal(&refusal))),
        Some(Ok(Imported::Link(Route::Analysis(game, ply)))) => Ok((game, ply)),
        Some(Ok(Imported::Link(Route::Review(game)))) => Ok((game.clone(), game.plies())),
        Some(Ok(Imported::Games(all))) if all.len() == 1 => {
            Ok((all[0].game.clone(), all[0].game.plies()))
        }
        Some(Ok(_)) => Err("That is several games. Open it on the Games screen.".into()),
    });
    let plays_on = move || imported.get().is_some_and(|it| it.is_err_and(|why| why.is_overrun()));
    let replace = move |with: Draft| {
        pasted.set(String::new());
        draft.set(with);
    };
    let paste = move |event| {
        overrun.set(Overrun::Refuse);
        pasted.set(event_target_value(&event));
        if let Ok((game, ply)) = game.get_untracked() {
            draft.set(game.until(ply).position().into());
        }
    };
    let analyse = move || {
        if let Ok((game, ply)) = game.get_untracked() {
            open.set(false);
            // The address may be the one already showing, which would change nothing by itself.
            oware.open(Analysing::new(game.clone(), ply));
            navigate(&Route::Analysis(game, ply));
        }
    };
    let analyse_to_the_end = move |_| {
        overrun.set(Overrun::LeaveOut);
        analyse();
    };
    view! {
        <div class="draft" data-repeats>
            {House::row(Side::North).rev().chain(House::row(Side::South)).map(house).collect_view()}
            {Side::BOTH.map(tray)}
        </div>
        <div class="pair">
            <Choice
                legend="Each press"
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
            placeholder="Or paste a position, game or link"
            prop:value=pasted
            on:input=paste
        ></textarea>
        <p class="problem" role="status">
            {move || game.get().err()}
        </p>
        <button class="button" hidden=move || !plays_on() on:click=analyse_to_the_end>
            "Open it up to the end"
        </button>
        <button
            class="button primary"
            aria-disabled=move || game.read().is_err().to_string()
            on:click=move |_| analyse()
        >
            <span>"Analyse"</span>
        </button>
    }
}
