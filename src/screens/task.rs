//! A teacher's task, as the pupil sees it.

use leptos::prelude::*;
use oware_play::{activities::Tasking, playback::Phase, say};

use super::dead_end;
use crate::{
    board::arrows,
    components::emblem,
    context::{go_to, keep_address, use_oware},
    frame::{BoardScreen, Control, Frame, heading},
};

pub fn screen(hash: &str) -> Option<AnyView> {
    let Some(tasking) = Tasking::at(hash) else { return Some(dead_end::broken("task.broken")) };
    let (oware, title) = (use_oware(), tasking.title());
    let question = tasking.task().question().unwrap_or_default().to_string();
    let is_a_game = tasking.task().opponent().is_some();
    oware.open(tasking);
    let frame = Frame::of::<Tasking>()?;
    keep_address(move || oware.look(|it: &Tasking, _| it.address()));
    let is_at_rest = move || frame.live.phase.get() != Phase::Sowing;
    let passed = move || oware.look(|it: &Tasking, _| it.has_passed()).filter(|_| is_at_rest());
    let has_moved = move || oware.look(|it: &Tasking, _| it.has_moved());
    let analysis = move || oware.look(|it: &Tasking, _| it.analysis_address());
    let feedback = move || oware.look(|it: &Tasking, _| it.feedback().join("\n"));
    let header = move || {
        let title = title.clone();
        (emblem("flag", 3), heading(move || title.clone(), || say!("task.lead")))
    };
    let remarks = move || {
        view! {
            <blockquote aria-live="polite">{feedback}</blockquote>
            <p class="question" class:first=move || !has_moved()>{question.clone()}</p>
        }
    };
    let view = view! {
        <BoardScreen frame header remarks overlay=arrows(frame.live)>
            <Control name="undo" hidden=!is_a_game enabled=has_moved action=move || oware.act(Tasking::undo) />
            <Control
                name="retry"
                symbol="replay"
                enabled=has_moved
                urged=move || passed() == Some(false)
                action=move || oware.act(Tasking::retry)
            />
            <Control
                name="analyse"
                symbol="lens"
                enabled=move || analysis().is_some()
                action=move || _ = untrack(analysis).inspect(|hash| go_to(hash))
            />
        </BoardScreen>
    };
    Some(view.into_any())
}
