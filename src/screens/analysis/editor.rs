//! Sets up a position, by tapping or by pasting.

use leptos::prelude::*;
use oware_play::{
    analysis::{Draft, Editor},
    board::Players,
    library::import::Overrun,
    say,
};
use oware_rules::{House, Position, Rules, Side};

use super::Desk;
use crate::{
    components::{Button, choice, select, t},
    context::{go_to, memo, watch},
};

pub fn form(desk: Desk) -> AnyView {
    let position = desk.read(|it| Some(it.shown().position())).unwrap_or(Position::START);
    let editor = RwSignal::new(
        desk.oware.peek(|app| Editor::left_open(app)).unwrap_or(Editor::new(position)),
    );
    watch(move || desk.oware.peek(|app| Editor::remember(Some(&editor.read()), app)));
    let takes = RwSignal::new(false);
    let edit = move |change: &dyn Fn(&mut Draft)| editor.write().edit(change);
    let tile = move |place: usize, name: String, label: String| {
        let seeds = move || editor.read().draft.places[place];
        view! {
            <button
                data-action="edit"
                class:souths=move || { let draft = editor.read().draft; draft.rules.has_rounds() && place < 12 && draft.owner(House::at(place)) == Side::South }
                aria-label=move || say!("board.holding", place = &*label, n = seeds())
                on:click=move |_| edit(&|it| it.add(place, if takes.get_untracked() { -1 } else { 1 }))
            >
                <small>{name}</small>
                " "
                <b>{move || seeds().to_string()}</b>
            </button>
        }
    };
    let house = move |it: House| {
        tile(it.index(), it.to_string(), say!("editor.house", letter = it.letter()))
    };
    let tray = move |side| {
        let name = say!("board.tray", who = Players::TWO_PEOPLE.who(side));
        tile(Draft::tray(side), name.clone(), name)
    };
    let analyse = move |overrun| {
        if let Some(route) = desk.oware.peek(|app| editor.read_untracked().route(overrun, app)) {
            desk.close();
            go_to(&route);
        }
    };
    let rules = select(
        "rules.title",
        &Rules::ALL.map(|it| {
            if it == it.set() {
                it.name().into()
            } else {
                say!("games.more", details = it.name(), more = say!("rules.full"))
            }
        }),
        memo(move || editor.read().draft.rules.place()),
        Callback::new(move |index: usize| edit(&|it| it.choose_rules(Rules::ALL[index % 4]))),
    );
    let has_rounds = memo(move || editor.read().draft.rules.has_rounds());
    let round = move || {
        let houses = select(
            "editor.houses",
            &Vec::from_iter(
                (1..12_u8).map(|n| say!("board.houses", who = say!("seat.south"), n = n)),
            ),
            memo(move || usize::from(editor.read().draft.south_houses) - 1),
            Callback::new(move |index: usize| edit(&|it| it.give_south(index as u8 + 1))),
        );
        let opener = select(
            "play.opener",
            &Side::BOTH.map(|side| say!("editor.opened", name = Players::TWO_PEOPLE.name(side))),
            memo(move || editor.read().draft.opener as usize),
            Callback::new(move |index: usize| edit(&|it| it.opener = Side::BOTH[index % 2])),
        );
        view! { <div class="pair">{houses} {opener}</div> }
    };
    let problem = memo(move || editor.read().problem().unwrap_or_default());
    view! {
        <p class="lead">{t("editor.lead")}</p>
        <div class="draft" data-repeats>
            {House::row(Side::North).rev().chain(House::row(Side::South)).map(house).collect_view()}
            {[Side::North, Side::South].map(tray)}
        </div>
        <div class="pair">
            {choice(
                "editor.press",
                &["editor.adds", "editor.takes"],
                memo(move || takes.get().into()),
                Callback::new(move |index| takes.set(index == 1)),
            )}
            {choice(
                "editor.turn",
                &["seat.south", "seat.north"],
                memo(move || editor.read().draft.turn as usize),
                Callback::new(move |index: usize| edit(&|it| it.turn = Side::BOTH[index])),
            )}
        </div>
        {rules}
        {move || has_rounds.get().then(|| untrack(round))}
        <div class="actions compact">
            <Button name="usual-start" action=move || edit(&|it| *it = Position::START.under(it.rules).into()) />
            <Button name="clear" action=move || edit(&|it| it.places = [0; 14]) />
            <Button name="fill-trays" action=move || edit(&|it| *it = it.with_rest_in_trays()) />
        </div>
        <textarea
            class="field"
            rows="1"
            aria-label=say!("editor.paste")
            placeholder=say!("editor.paste-hint")
            prop:value=move || editor.read().pasted.to_string()
            on:input=move |event| editor.write().paste(event_target_value(&event))
        ></textarea>
        <p class="problem" role="status">{move || problem.get()}</p>
        <Button
            name="open-to-the-end"
            hidden=move || !editor.read().plays_on()
            action=move || analyse(Overrun::LeaveOut)
        />
        <Button
            name="analyse"
            label=say!("action.analyse-it")
            kind="primary"
            class:spent=move || !problem.read().is_empty()
            attr:aria-disabled=move || (!problem.read().is_empty()).to_string()
            action=move || analyse(Overrun::Refuse)
        />
    }
    .into_any()
}
