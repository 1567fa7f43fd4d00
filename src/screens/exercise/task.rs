//! A teacher's task, as the pupil sees it.

use leptos::prelude::*;
use oware_play::exercise::{Attempt, Exercise, Homework};

use super::Desk;
use crate::{
    board::arrows,
    components::emblem,
    context::{go_to, keep_address},
    frame::{BoardScreen, Control},
};

pub fn screen(task: Exercise) -> AnyView {
    super::screen(task, super::missing, board)
}

impl Desk {
    fn homework<T: Default>(self, look: impl FnOnce(&Homework, &Attempt) -> T) -> T {
        self.look(|it| {
            it.dealer()
                .zip(it.attempt())
                .map(|(work, attempt)| look(work, attempt))
                .unwrap_or_default()
        })
    }
}

fn board(desk: Desk) -> AnyView {
    keep_address(move || desk.look(|it| it.source.route()));
    let (frame, is_a_game) = (desk.frame, desk.homework(|it, _| it.task.opponent().is_some()));
    let notice = desk.welcome("welcome.task");
    let analysis = move || desk.homework(Homework::analysis);
    let remarks = move || {
        let question = desk.homework(|it, _| it.task.question().unwrap_or_default().to_string());
        view! {
            <blockquote aria-live="polite">{move || desk.homework(Homework::feedback).join("\n")}</blockquote>
            <p class="question" class:first=move || !desk.has_moved()>{question}</p>
        }
    };
    view! {
        <BoardScreen frame notice header=move || (emblem("flag", 3), desk.heading()) remarks overlay=arrows(frame.live)>
            <Control name="undo" hidden=!is_a_game enabled=move || desk.has_moved() action=move || desk.oware.act(Exercise::undo) />
            {desk.retry_control("replay")}
            <Control
                name="analyse"
                symbol="lens"
                enabled=move || analysis().is_some()
                action=move || untrack(analysis).iter().for_each(go_to)
            />
        </BoardScreen>
    }
    .into_any()
}
