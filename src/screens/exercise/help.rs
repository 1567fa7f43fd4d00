//! The rules, the questions that people ask, and where the game comes from.

use leptos::prelude::*;
use oware_play::{
    Route,
    exercise::help::{self, Article, ORIGINS, QUESTIONS},
};
use oware_rules::Rules;

use super::learn::heading;
use crate::{
    browser::location,
    components::{diagram, live_prose, prose},
    context::{memo, use_oware},
    screens::game::choose::rules::sets,
};

pub fn rules(set: Rules) -> impl IntoView {
    let show = Callback::new(|set| location::replace(&Route::Help(set)));
    screen(
        1,
        view! { <div class="rule-set">{sets(memo(move || set), show)}</div> }.into_any(),
        help::rules(set),
    )
}

pub fn questions() -> impl IntoView {
    screen(2, ().into_any(), QUESTIONS)
}

pub fn origins() -> impl IntoView {
    screen(3, ().into_any(), ORIGINS)
}

fn screen(tab: usize, lead: AnyView, articles: &'static [Article]) -> impl IntoView {
    let oware = use_oware();
    let topic = move |topic: &'static Article| {
        let text = memo(move || topic.text(oware.device.get(), oware.settings()));
        let paragraph = move |index| {
            let words = move || text.read().split('\n').nth(index).unwrap_or_default().to_string();
            view! { <p>{live_prose(words)}</p> }
        };
        view! {
            <section class="topic">
                <div>
                    <h2>{prose(&topic.title())}</h2>
                    {(0..text.read_untracked().lines().count()).map(paragraph).collect_view()}
                </div>
                {topic.diagram.and_then(|(position, moves)| diagram(position, moves))}
            </section>
        }
    };
    view! {
        <div class="page help">
            {heading(tab)} {lead} {articles.iter().map(topic).collect_view()}
        </div>
    }
}
