use leptos::prelude::*;
use oware_play::{Pace, Route, Settings, Theme};

use super::{Choice, Dialog, Icon, prose};
use crate::{browser::offline::Offline, context::use_oware};

type Field<T> = fn(&mut Settings) -> &mut T;

const PACES: &[(&str, Pace)] = &[
    ("Slow", Pace::Slow),
    ("Normal", Pace::Normal),
    ("Fast", Pace::Fast),
    ("Instant", Pace::Instant),
];
const THEMES: &[(&str, Theme)] =
    &[("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];

#[component]
pub fn SettingsDialog() -> impl IntoView {
    let open = use_oware().settings_open;
    view! {
        <Dialog title="Settings" open close=move || open.set(false)>
            {choice("Sowing speed", PACES, |settings| &mut settings.pace)}
            {choice("Theme", THEMES, |settings| &mut settings.theme)}
            <div>
                {switch("Sound", "A quiet note for each seed", |settings| &mut settings.sound)}
                {switch(
                    "Confirm moves",
                    "Once to look, again to sow",
                    |s| &mut s.confirm_moves,
                )} {switch("Previews", "Show where a move would land", |s| &mut s.previews)}
                {switch("Numerals", "Show each house’s count", |s| &mut s.numerals)}
            </div>
            <a class="button" href=Route::Backup.hash() on:click=move |_| open.set(false)>
                <Icon name="download" />
                {prose("Back up, restore or reset")}
            </a>
            <OfflineNote />
        </Dialog>
    }
}

#[component]
pub fn OfflineNote() -> impl IntoView {
    let offline = use_oware().offline;
    let words = move || match offline.get() {
        Offline::Ready => "Ready to play offline.",
        Offline::Saving => "Still downloading. It needs a connection for now.",
        Offline::Unavailable => "This browser needs a connection to open the game here.",
    };
    view! {
        <small class="offline" class:ready=move || offline.get() == Offline::Ready role="status">
            {move || prose(words())}
        </small>
    }
}

fn choice<T: Copy + PartialEq + Sync>(
    legend: &'static str,
    options: &'static [(&'static str, T)],
    field: Field<T>,
) -> impl IntoView {
    let oware = use_oware();
    let chosen = Signal::derive(move || {
        let value = *field(&mut oware.settings.get());
        options.iter().position(|&(_, option)| option == value).unwrap_or(0)
    });
    let choose =
        move |index: usize| oware.configure(|settings| *field(settings) = options[index].1);
    let labels = options.iter().map(|&(label, _)| label).collect();
    view! { <Choice legend labels chosen choose /> }
}

fn switch(label: &'static str, detail: &'static str, field: Field<bool>) -> impl IntoView {
    let oware = use_oware();
    let flip =
        move |event| oware.configure(|settings| *field(settings) = event_target_checked(&event));
    view! {
        <label class="switch" translate="yes">
            <span>{label} <small>{detail}</small></span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || *field(&mut oware.settings.get())
                on:change=flip
            />
        </label>
    }
}
