//! How to play, tips and questions.

mod topics;

use leptos::prelude::*;
use oware_play::{HelpPage, Route};
use topics::Topic;

use crate::components::{Diagram, Tabs, prose};

const PAGES: [(HelpPage, &str); 3] =
    [(HelpPage::Rules, "How to play"), (HelpPage::Tips, "Tips"), (HelpPage::Questions, "FAQ")];

#[component]
pub fn HelpScreen(page: HelpPage) -> impl IntoView {
    let topics = match page {
        HelpPage::Rules => topics::RULES,
        HelpPage::Tips => topics::TIPS,
        HelpPage::Questions => topics::QUESTIONS,
    };
    let tabs = PAGES.map(|(page, label)| (label, Route::Help(page))).into();
    let topic = |topic: &Topic| {
        view! {
            <section class="topic">
                <div>
                    <h2>{topic.title}</h2>
                    {topic
                        .text
                        .split('\n')
                        .map(|text| view! { <p>{prose(text)}</p> })
                        .collect_view()}
                </div>
                {topic.diagram.map(|(position, moves)| view! { <Diagram position moves /> })}
            </section>
        }
    };
    view! {
        <div class="page help">
            <Tabs title="Help" tabs here=Route::Help(page) />
            {topics.iter().map(topic).collect_view()}
        </div>
    }
}
