use leptos::prelude::*;
use oware_play::{Aids, Pace, Route, Settings, Theme};

use crate::{
    components::{Dialog, choice, link, offline_note, switch},
    context::{Oware, memo},
};

const PACES: [Pace; 4] = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

pub fn dialog(oware: Oware) -> impl IntoView {
    let open = oware.settings_open;
    let configure = move |change: &dyn Fn(&mut Settings)| oware.apply(|cx| cx.configure(change));
    let aid = move |key, field: fn(&mut Aids) -> &mut bool| {
        let is_on = Signal::derive(move || *field(&mut oware.app.read().aids()));
        let flip = move |on| oware.apply(|cx| cx.choose_aids(|it| *field(it) = on));
        switch(key, is_on, Callback::new(flip))
    };
    let switch = move |key, field: fn(&mut Settings) -> &mut bool| {
        let is_on = Signal::derive(move || *field(&mut oware.settings()));
        switch(key, is_on, Callback::new(move |on| configure(&|it| *field(it) = on)))
    };
    view! {
        <Dialog title="action.settings" open close=move || open.set(false)>
            {choice(
                "settings.pace",
                &["settings.slow", "settings.normal", "settings.fast", "settings.instant"],
                memo(move || oware.settings().pace as usize),
                Callback::new(move |index: usize| configure(&|it| it.pace = PACES[index])),
            )}
            {choice(
                "settings.theme",
                &["settings.system", "settings.light", "settings.dark"],
                memo(move || oware.settings().theme as usize),
                Callback::new(move |index: usize| configure(&|it| it.theme = THEMES[index])),
            )}
            <div>
                {switch("settings.sound", |it| &mut it.sound)}
                {switch("settings.confirm", |it| &mut it.confirm_moves)}
                {switch("settings.previews", |it| &mut it.previews)}
                {switch("settings.numerals", |it| &mut it.numerals)}
                {aid("settings.threats", |it| &mut it.threats)}
                {aid("settings.guard", |it| &mut it.guard)}
                {aid("settings.tournament", |it| &mut it.tournament)}
            </div>
            <div class="actions" on:click=move |_| open.set(false)>
                {link("backup", Some("download"), "", Route::Backup.hash())}
            </div>
            {offline_note()}
        </Dialog>
    }
}
