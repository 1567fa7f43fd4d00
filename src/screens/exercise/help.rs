//! The rules, the questions that people ask, and where the game comes from.

use leptos::prelude::*;
use oware_play::exercise::help::{Article, ORIGINS, QUESTIONS, RULES};

use super::learn::heading;
use crate::{
    components::{diagram, live_prose, prose},
    context::{memo, use_oware},
};

pub fn rules() -> impl IntoView {
    screen(1, RULES)
}

pub fn questions() -> impl IntoView {
    screen(2, QUESTIONS)
}

pub fn origins() -> impl IntoView {
    screen(3, ORIGINS)
}

fn screen(tab: usize, articles: &'static [Article]) -> impl IntoView {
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
            {heading(tab)} {articles.iter().map(topic).collect_view()}
        </div>
    }
}
