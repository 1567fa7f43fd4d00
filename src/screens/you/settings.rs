use leptos::prelude::*;
use oware_play::{Language, Pace, Route, Settings, Theme, say};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{
    browser::{audio::can_vibrate, language},
    components::{Dialog, choice, link, offline_note, select, switch, t},
    context::{Oware, memo},
};

const PACES: [Pace; 4] = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

pub fn dialog(oware: Oware) -> impl IntoView {
    let open = oware.settings_open;
    // A new language draws the dialog afresh, and the keyboard must not lose its place.
    if open.get_untracked() {
        request_animation_frame(|| {
            let field = document().query_selector(".language select").ok().flatten();
            field.inspect(|it| _ = it.unchecked_ref::<HtmlElement>().focus());
        });
    }
    let configure = move |change: &dyn Fn(&mut Settings)| oware.apply(|cx| cx.store.change(change));
    let switch = move |key, field: fn(&mut Settings) -> &mut bool| {
        let is_on = Signal::derive(move || *field(&mut oware.settings()));
        switch(key, is_on, Callback::new(move |on| configure(&|it| *field(it) = on)))
    };
    view! {
        <Dialog title="action.settings" open close=move || open.set(false)>
            {languages(oware)}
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
                {can_vibrate().then(|| switch("settings.vibration", |it| &mut it.vibration))}
                {switch("settings.remarks", |it| &mut it.remarks)}
                {switch("settings.confirm", |it| &mut it.confirm_moves)}
                {switch("settings.previews", |it| &mut it.previews)}
                {switch("settings.numerals", |it| &mut it.numerals)}
                {switch("settings.warnings", |it| &mut it.warnings)}
                {switch("settings.tournament", |it| &mut it.tournament)}
            </div>
            <div class="actions" on:click=move |_| open.set(false)>
                {link("backup", Some("download"), "", Route::Backup)}
            </div>
            {offline_note()}
        </Dialog>
    }
}

fn languages(oware: Oware) -> impl IntoView {
    let all = language::all();
    let (mut codes, mut names) = (vec![None], vec![say!("settings.browsers-language")]);
    for pair in all.chunks_exact(2) {
        codes.push(Some(pair[0].clone()));
        names.push(pair[1].clone());
    }
    let known = codes.clone();
    // It shows the language in use, so that one which failed to load can be chosen again.
    let chosen = memo(move || {
        let code = oware.stand_in.get().or(oware.app.read().store.get::<Language>().0.clone());
        known.iter().position(|it| *it == code).unwrap_or(0)
    });
    let choose = move |index: usize| {
        let code = codes.get(index).cloned().flatten();
        oware.apply(|cx| cx.store.change(|it| *it = Language(code.clone())));
        oware.stand_in.set(None);
        language::fetch(code);
    };
    view! {
        <label class="language">
            <b>{t("settings.language")}</b>
            {select("settings.language", &names, chosen, Callback::new(choose))}
            <small>{t("settings.language-means")}</small>
        </label>
        <p class="problem" role="status">{move || oware.stand_in.get().map(|_| t("trouble.language"))}</p>
    }
}
