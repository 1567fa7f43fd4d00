//! The choice of rules, which is remembered.

use leptos::prelude::*;
use oware_play::{Route, game::Terms, say};
use oware_rules::Rules;

use crate::{
    components::{choice, live_prose, switch, t},
    context::{memo, use_oware},
};

pub fn chooser() -> impl IntoView {
    let oware = use_oware();
    let chosen = memo(move || oware.terms().rules);
    let choose = Callback::new(move |rules| {
        oware.apply(|cx| cx.store.change(|it: &mut Terms| it.rules = rules))
    });
    let is_full = Signal::derive(move || oware.terms().rules_of(Rules::NAM_NAM) != Rules::NAM_NAM);
    let play_on = Callback::new(move |is_on| oware.apply(|cx| Terms::choose_goal(is_on, cx)));
    view! {
        <div class="rule-set">
            {sets(chosen, choose)}
            <a data-action="how-to-play" href=move || Route::Help(chosen.get()).to_string()>{t("title.rules")}</a>
            {move || chosen.get().has_rounds().then(|| untrack(|| switch("rules.full", is_full, play_on)))}
        </div>
    }
}

/// The three sets, and a line by which someone can recognise theirs.
pub fn sets(chosen: Memo<Rules>, choose: Callback<Rules>) -> impl IntoView {
    let pick = Callback::new(move |index: usize| choose.run(Rules::SETS[index]));
    view! {
        {choice("rules.title", &["rules.abapa", "rules.nam-nam", "rules.ouril"], memo(move || chosen.get().index()), pick)}
        <small role="status">{live_prose(move || say!(&format!("rules.{}-means", chosen.get().id())))}</small>
    }
}
