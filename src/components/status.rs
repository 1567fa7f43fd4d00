//! The line under the board: what just happened, and what to do now.

use leptos::prelude::*;
use oware_play::playback::{Beat, Phase};

use super::{board::Table, prose};
use crate::{
    browser::{announcer::announce, timer::Timer},
    words::{Names, status as say},
};

/// About as many bytes as two lines hold on the narrowest phone.
const ROOM: usize = 92;
/// Words that are gone sooner than this are not spoken.
const PAUSE_MILLIS: u32 = 120;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Hint,
    Warning,
}

#[derive(Clone, Default, PartialEq)]
pub struct Status {
    pub news: String,
    pub prompt: String,
    pub tone: Tone,
}

impl Status {
    /// What any board says for itself. `advice` replaces the plain "Your move".
    pub fn of(table: Table, advice: Option<(String, Tone)>) -> Status {
        let (playback, names) = (table.playback.read(), table.names.get());
        let game = playback.shown();
        let news = || say::rule(game, names).unwrap_or_else(|| say::last_turn(game, names));
        let (news, (prompt, tone)) = match (playback.phase(), game.outcome()) {
            (Phase::Over, Some(outcome)) => {
                (say::ending(game, outcome, names), (say::result(outcome, names), Tone::Plain))
            }
            (Phase::Sowing | Phase::Over, _) => (Status::narrate(table, names), Default::default()),
            (Phase::Thinking, _) => {
                let thinker = names.of(game.position().turn());
                (news(), (format!("{thinker} is thinking…"), Tone::Plain))
            }
            (Phase::YourTurn, _) => {
                let usual = || (say::turn(game, names), Tone::Plain);
                (news(), Status::respond(table, names).or(advice).unwrap_or_else(usual))
            }
        };
        Status { news, prompt, tone }
    }

    /// Tells a screen reader each move, and each thing that waits on the player.
    pub fn speak(status: Memo<Status>, table: Table) {
        table.speak_moves();
        let pause = Timer::default();
        let text = Memo::new(move |_| match table.phase.get() {
            Phase::YourTurn => Some(status.get().prompt),
            Phase::Over => Some(status.with(|status| format!("{} {}", status.news, status.prompt))),
            Phase::Sowing | Phase::Thinking => None,
        });
        Effect::new(move || {
            // Trying the same house again, or asking for the same hint, is answered again.
            table.refusal.track();
            match text.get() {
                Some(text) => pause.set(PAUSE_MILLIS, move || announce(&text)),
                None => pause.cancel(),
            }
        });
    }

    /// Follows the seeds while they move.
    fn narrate(table: Table, names: Names) -> String {
        let playback = table.playback.read();
        let game = playback.shown();
        match (playback.beat(), game.sowings().last(), game.outcome()) {
            (Some(Beat::Rewind), ..) => "The last move again…".into(),
            (Some(Beat::Land), Some(last), _) => say::capture(last),
            (Some(Beat::End | Beat::Sweep(_) | Beat::Rest), _, Some(outcome)) => {
                say::ending(game, outcome, names)
            }
            (Some(Beat::Capture(_) | Beat::Spare | Beat::Rest) | None, Some(last), _) => {
                say::played(last, names)
            }
            (_, last, _) => last.map(|last| say::sowing(last, names)).unwrap_or_default(),
        }
    }

    /// Answers whatever the player is pointing at.
    pub fn respond(table: Table, names: Names) -> Option<(String, Tone)> {
        if let Some((house, reason)) = table.refusal.get() {
            return Some((say::refusal(house, reason, names), Tone::Warning));
        }
        let confirm = table.selected.get().map(|house| say::confirm(house, table.device.get()));
        let Some(sowing) = table.preview.get() else {
            return confirm.map(|confirm| (confirm, Tone::Plain));
        };
        let tone = match sowing.captured() {
            0 if sowing.is_grand_slam() => Tone::Warning,
            0 => Tone::Plain,
            _ => Tone::Good,
        };
        let confirm = confirm.filter(|_| table.selected.get() == Some(sowing.origin()));
        Some((format!("{} {}", say::preview(&sowing), confirm.unwrap_or_default()), tone))
    }
}

#[component]
pub fn StatusLine(status: Memo<Status>, table: Table) -> impl IntoView {
    Status::speak(status, table);
    let crowded = move || status.with(|s| s.news.len() + s.prompt.len() > ROOM);
    view! {
        <p class="status" class:crowded=crowded>
            <span class="news">{move || prose(&status.read().news)}</span>
            " "
            <span
                class="prompt"
                class:good=move || status.read().tone == Tone::Good
                class:advice=move || status.read().tone == Tone::Hint
                class:warning=move || status.read().tone == Tone::Warning
            >
                {move || prose(&status.read().prompt)}
            </span>
        </p>
    }
}
