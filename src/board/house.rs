use leptos::prelude::*;
use oware_play::board::{Ring, playback::Pit};
use oware_rules::House;

use super::{Input, Live, row};
use crate::{components::icon, context::memo};

const BADGES: [(Ring, &str); 5] = [
    (Ring::Hinted, "hint"),
    (Ring::Threatened, "danger"),
    (Ring::Barred, "barred"),
    (Ring::Spared, "barred"),
    (Ring::Prize, "take"),
];

pub fn house(house: House, live: Live, input: Option<Input>, flipped: Memo<bool>) -> impl IntoView {
    let (state, seeds) = (live.state, live.count(Pit::House(house)));
    let look = memo(move || state.read().look(house));
    let badge = move || {
        let found = BADGES.iter().find(|(ring, _)| look.read().rings.contains(ring));
        found.map(|(_, name)| view! { <span class="badge">{icon(name)}</span> })
    };
    // The computer's houses can be read with the arrow keys, but do not lengthen the tab order.
    let in_tab_order = memo(move || {
        let showing = &state.read().showing;
        showing.stepped
            || showing.players.waited_for() != Some(showing.game.position().owner(house))
    });
    let handle = move |action: &dyn Fn(Input)| input.map_or((), action);
    let text = |number: Option<u8>| number.map(|number| number.to_string());

    view! {
        <button
            class=move || look.read().rings.iter().fold("house".to_string(), |class, it| class + " " + it.id())
            data-house=house.to_string()
            data-row=move || row(house.side(), flipped)
            aria-label=move || look.read().name.clone()
            aria-disabled=move || (!look.read().playable).to_string()
            data-owner=move || if look.read().is_near { "near" } else { "far" }
            tabindex=move || if in_tab_order.get() { "0" } else { "-1" }
            style=("--column", house.column().to_string())
            on:click=move |event| handle(&|input| input.click(house, &event))
            on:keydown=move |event| handle(&|input| input.key(house, &event))
            on:pointerdown=move |event| handle(&|input| input.pointer_down(house, &event))
            on:pointerenter=move |event| handle(&|input| input.pointer_enter(house, &event))
            on:pointerup=move |event| handle(&|input| input.pointer_up(&event))
            on:pointercancel=move |event| handle(&|input| input.pointer_up(&event))
            on:pointerleave=move |_| handle(&Input::look_away)
            on:focus=move |event| handle(&|input| input.focus(house, &event_target(&event)))
            on:blur=move |_| handle(&Input::look_away)
            on:contextmenu=|event| event.prevent_default()
        >
            <span class="bowl hollow">
                // The styles write these, so that all of the button's own text is in its name.
                <span class="ghost" data-text=move || text(look.read().lost)></span>
                <span class="note" data-text=move || look.read().note.clone()></span>
                {badge}
            </span>
            <span class="letter">{house.to_string()}</span>
            " "
            <span
                class="numeral"
                class:zero=move || seeds.get() == 0
                data-becomes=move || text(look.read().becomes)
            >
                <span>{move || seeds.get().to_string()}</span>
                {icon("arrow")}
            </span>
        </button>
    }
}
