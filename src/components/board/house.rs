use leptos::prelude::*;
use oware_play::playback::{Beat, Phase, Place, Playback};
use oware_rules::{House, IllegalMove, Sowing};

use super::{Input, Table, centre, number, side_name};
use crate::{components::Icon, words::count};

/// Everything that is drawn on one house besides its seeds.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    playable: bool,
    /// The class names of its rings and lights.
    marks: Vec<&'static str>,
    /// The count that the previewed move would leave, if it differs.
    becomes: Option<u8>,
    /// The seeds that the last move took from it.
    lost: Option<u8>,
}

impl Look {
    /// Every house's look. Most beats change none, and then no house is woken.
    pub fn all(table: Table, hint: Signal<Option<House>>) -> Memo<Vec<Look>> {
        Memo::new(move |_| {
            let (playback, hint) = (table.playback.read(), hint.get());
            let choice = (table.selected.get(), table.refusal.get().map(|(house, _)| house));
            let preview = table.preview.get();
            House::all().map(|house| Look::of(house, &playback, hint, choice, preview)).collect()
        })
    }

    fn of(
        house: House,
        playback: &Playback,
        hint: Option<House>,
        (selected, refused): (Option<House>, Option<House>),
        preview: Option<Sowing>,
    ) -> Look {
        let ready = playback.phase() == Phase::YourTurn;
        let trace = ready.then(|| playback.shown().preview(house));
        let mut look = Look { playable: matches!(trace, Some(Ok(_))), ..Look::default() };
        let mut mark = |name, shown| look.marks.extend(Some(name).filter(|_| shown));
        mark("barred", trace == Some(Err(IllegalMove::MustFeed)));
        mark("hinted", ready && hint == Some(house));
        mark("selected", selected == Some(house));
        mark("refused", refused == Some(house));

        if let Some(sowing) = preview {
            mark("aimed", sowing.origin() == house);
            mark("landing", sowing.landing() == house);
            mark("prize", sowing.captures().any(|prize| prize == house));
            mark("spared", spares(&sowing, house));
            let sown = sowing.sown(house);
            look.becomes = Some(sown).filter(|&sown| sown != sowing.before().seeds(house));
        } else if let Some(last) = playback.shown().sowings().last() {
            let settled = playback.settled_move().is_some();
            let taken = last.captures().any(|prize| prize == house);
            let taking = matches!(playback.beat(), Some(Beat::Land | Beat::Capture(_)));
            mark("last-origin", last.origin() == house);
            mark("last-landing", settled && last.landing() == house);
            mark("prize", taken && taking);
            mark("spared", playback.beat() == Some(Beat::Spare) && spares(last, house));
            look.lost = (taken && settled).then(|| last.sown(house));
        }
        look
    }
}

fn spares(sowing: &Sowing, house: House) -> bool {
    sowing.is_grand_slam() && house.side() != sowing.origin().side() && sowing.sown(house) > 0
}

#[component]
pub fn HouseButton(
    house: House,
    table: Table,
    input: Option<Input>,
    looks: Memo<Vec<Look>>,
    notes: Signal<Vec<(House, String)>>,
) -> impl IntoView {
    let seeds = table.count(Place::House(house));
    let look = Memo::new(move |_| looks.read()[house.index()].clone());
    let note = Memo::new(move |_| {
        let ready = table.phase.get() == Phase::YourTurn;
        notes.get().into_iter().find(|&(noted, _)| ready && noted == house).map(|(_, note)| note)
    });
    let has = move |mark| look.read().marks.contains(&mark);
    let label = move || {
        let whose = table.names.get().whose(house.side());
        let state = [("hinted", ", the hint"), ("barred", ", barred: it does not feed")]
            .into_iter()
            .find_map(|(mark, note)| has(mark).then_some(note));
        format!("{whose} house {house}, {}{}", count(seeds.get(), "seed"), state.unwrap_or(""))
            + &note.get().map(|note| format!(", {note}")).unwrap_or_default()
    };
    let badge = Memo::new(move |_| {
        [("hinted", "hint"), ("barred", "barred"), ("spared", "barred"), ("prize", "take")]
            .into_iter()
            .find_map(|(mark, icon)| has(mark).then_some(icon))
    });
    // The computer's houses can be read with the arrow keys, but do not lengthen the tab order.
    let in_tab_order = move || !table.names.get().is_you(!house.side());
    let (along, row) = centre(house);
    let handle = move |action: &dyn Fn(Input)| input.map_or((), action);

    view! {
        <button
            class=move || format!("house {}", look.read().marks.join(" "))
            data-house=house.to_string()
            data-side=side_name(house.side())
            aria-label=label
            aria-disabled=move || (!look.read().playable).to_string()
            tabindex=move || if in_tab_order() { 0 } else { -1 }
            style=("--column", number(along))
            style=("--row", number(row))
            on:click=move |event| handle(&|input| input.click(house, event.clone()))
            on:keydown=move |event| handle(&|input| input.key(house, event.clone()))
            on:pointerdown=move |event| handle(&|input| input.pointer_down(house, event.clone()))
            on:pointerenter=move |event| handle(&|input| input.pointer_enter(house, event.clone()))
            on:pointerup=move |event| handle(&|input| input.pointer_up(event.clone()))
            on:pointercancel=move |event| handle(&|input| input.pointer_up(event.clone()))
            on:pointerleave=move |_| handle(&Input::look_away)
            on:focus=move |event| handle(&|input| input.focus(house, &event_target(&event)))
            on:blur=move |_| handle(&Input::look_away)
            on:contextmenu=|event| event.prevent_default()
        >
            <span class="bowl">
                // The styles write these, so that all of the button's own text is in its name.
                <span class="ghost" data-text=move || look.read().lost></span>
                <span class="note" data-text=note></span>
                {move || {
                    badge
                        .get()
                        .map(|name| {
                            view! {
                                <span class="badge">
                                    <Icon name />
                                </span>
                            }
                        })
                }}
            </span>
            <span class="letter">{house.letter()}</span>
            " "
            <span
                class="numeral"
                class:changing=move || look.read().becomes.is_some()
                class:zero=move || seeds.get() == 0
                data-becomes=move || look.read().becomes
            >
                {seeds}
                <Icon name="arrow" />
            </span>
        </button>
    }
}
