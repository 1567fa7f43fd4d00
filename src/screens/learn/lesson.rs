use leptos::prelude::*;
use oware_play::{Route, activities::Learning, lessons::Lesson, playback::Phase};
use oware_rules::Side;

use crate::{
    components::{
        Control, Icon, Menu, Status, StatusLine, Tone,
        board::{Board, Seating, Table},
    },
    context::{navigate, use_oware},
    words::{
        Names,
        lessons::{miss, script},
    },
};

#[component]
pub fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let oware = use_oware();
    let (script, names) = (script(lesson), Names::you_and("North"));
    let learning = oware.enter(Learning::new(lesson));
    let step = Memo::new(move |_| learning.read().step());
    let tried = Signal::derive(move || learning.read().has_tried());
    let attempt = Memo::new(move |_| learning.read().shown());
    let table = Table::new(Seating {
        game: Signal::derive(move || attempt.get().0),
        closed: tried,
        computer: Some(Side::North),
        hurried: false,
        names: names.into(),
    });
    table.preview_as_set();
    let at_rest = move || table.phase.get() == Phase::Over;
    let passed = Memo::new(move |_| at_rest() && tried.get() && attempt.read().1.is_none());

    let status = Memo::new(move |_| {
        let (task, moral) = script.steps[step.get()];
        let (prompt, tone) = match (attempt.read().1, table.refusal.get()) {
            (Some(missed), _) if at_rest() => (miss(missed, names) + " Retry.", Tone::Warning),
            _ if passed.get() => (moral.into(), Tone::Good),
            // The task stays in view while the player points at houses.
            (_, None) if table.phase.get() == Phase::YourTurn && table.selected.get().is_none() => {
                (task.into(), Tone::Plain)
            }
            _ => return Status::of(table, None),
        };
        Status { news: String::new(), prompt, tone }
    });

    let go_on = move || {
        let exit = learning.read_untracked().exit();
        oware.act(Learning::go_on);
        exit.inspect(navigate);
    };
    let retry = move || oware.act(Learning::retry);
    let next_label = move || match (learning.read().exit(), passed.get()) {
        (Some(Route::Match(_)), _) => "Play".to_string(),
        (_, true) => "Next".into(),
        _ => "Skip".into(),
    };
    let place = move || {
        format!(
            "Lesson {} of {} · Step {} of {}",
            lesson as usize + 1,
            Lesson::ALL.len(),
            step.get() + 1,
            script.steps.len()
        )
    };

    view! {
        <div class="table lesson">
            <header class="who">
                <span class="emblem" data-cloth=(lesson as usize + 1) % 4>
                    <Icon name=script.icon />
                </span>
                <div>
                    <h1 translate="yes">{script.title}</h1>
                    <p>{place}</p>
                </div>
            </header>
            <div class="stage">
                <Board
                    table
                    sow=move |house| oware.act(|it: &mut Learning, cx| it.sow(house, cx))
                    command=move |key: char| (key == 'u').then(retry).unwrap_or(())
                />
            </div>
            <StatusLine status table />
            <div class="controls">
                <Control
                    icon="undo"
                    label="Retry"
                    enabled=tried
                    class:urged=move || at_rest() && attempt.read().1.is_some()
                    action=retry
                />
                <Control
                    icon="arrow"
                    label=Signal::derive(next_label)
                    class:urged=passed
                    action=go_on
                />
                <Menu here=Route::Lesson(lesson) />
            </div>
        </div>
    }
}
