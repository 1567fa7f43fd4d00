use leptos::prelude::*;
use oware_play::{
    Event, Mode, Route,
    lessons::{Lesson, Miss},
    playback::Phase,
};
use oware_rules::{House, Side};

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
    let step = RwSignal::new(0);
    let tried = RwSignal::new(None::<House>);
    let attempt = Memo::new(move |_| {
        let exercise = lesson.exercises()[step.get()];
        tried.get().map_or((exercise.start(), None::<Miss>), |house| exercise.attempt(house))
    });
    let table = Table::new(Seating {
        game: Signal::derive(move || attempt.get().0),
        closed: Signal::derive(move || tried.get().is_some()),
        computer: Some(Side::North),
        hurried: false,
        names: names.into(),
    });
    let at_rest = move || table.phase.get() == Phase::Over;
    let passed =
        Memo::new(move |_| at_rest() && tried.get().is_some() && attempt.read().1.is_none());
    let is_last_step = move || step.get() + 1 == script.steps.len();
    Effect::new(move || {
        if passed.get() && is_last_step() {
            oware.send(Event::FinishLesson(lesson));
        }
    });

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

    // The basics lead into a real game.
    let following = lesson.next().filter(|_| lesson as usize + 1 != Lesson::BASICS);
    let go_on = move || {
        if !is_last_step() {
            tried.set(None);
            *step.write() += 1;
        } else {
            navigate(&following.map_or(Route::Match(Mode::Campaign), Route::Lesson));
        }
    };
    let next_label = move || match (is_last_step() && following.is_none(), passed.get()) {
        (true, _) => "Play".to_string(),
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
                    <h1>{script.title}</h1>
                    <p>{place}</p>
                </div>
            </header>
            <div class="stage">
                <Board table sow=move |house| tried.set(Some(house)) />
            </div>
            <StatusLine status table />
            <div class="controls">
                <Control
                    icon="undo"
                    label="Retry"
                    enabled=Signal::derive(move || tried.get().is_some())
                    class:urged=move || at_rest() && attempt.read().1.is_some()
                    action=move || tried.set(None)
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
