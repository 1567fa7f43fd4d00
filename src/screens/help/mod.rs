//! How to play, tips and questions.

mod topics;

use leptos::prelude::*;
use oware_play::{HelpPage, Route};
use topics::Topic;

use crate::{
    components::{Diagram, Tabs, prose},
    context::use_oware,
};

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
    let oware = use_oware();
    let paragraph = move |text: &'static str| {
        let text = move || match text {
            topics::AT_THE_BOARD => topics::at_the_board(oware.device.get(), oware.settings.get()),
            text => text.into(),
        };
        view! { <p>{move || prose(&text())}</p> }
    };
    let topic = |topic: &Topic| {
        view! {
            <section class="topic">
                <div>
                    <h2>{topic.title}</h2>
                    {topic.text.split('\n').map(paragraph).collect_view()}
                </div>
                {topic.diagram.map(|(position, moves)| view! { <Diagram position moves /> })}
            </section>
        }
    };
    view! {
        <div class="page help" translate="yes">
            <Tabs title="Help" tabs here=Route::Help(page) />
            {topics.iter().map(topic).collect_view()}
        </div>
    }
}
