//! The rules, tips and questions.

use leptos::prelude::*;
use oware_play::{
    HelpPage,
    help::{self, Topic},
};

use super::learn::heading;
use crate::{
    components::{diagram, live_prose, prose},
    context::{memo, use_oware},
};

pub fn screen(page: HelpPage) -> impl IntoView {
    let oware = use_oware();
    let topic = move |topic: &'static Topic| {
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
            {heading(1 + page as usize)} {help::topics(page).iter().map(topic).collect_view()}
        </div>
    }
}
