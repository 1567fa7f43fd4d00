//! The coach's view: a story, a few moments, and a try at each.

use leptos::prelude::*;
use oware_play::{
    Route,
    analysis::Subject,
    board::playback::Phase,
    exercise::idea_tip,
    library::sentences,
    review::{Review, Step, Tour},
    route::{Query, Topic},
    say,
};
use oware_rules::{House, Side};

use super::moments;
use crate::{
    board::arrows,
    browser::timer::Timer,
    components::{prose, share},
    context::{Oware, go_to, memo, rename_soon, use_oware, watch},
    frame::{BoardScreen, Control, Frame, heading, stepper},
};

/// Reads the tour. Its views wake when they have something new to draw, and not for every search.
#[derive(Clone, Copy)]
pub struct Guide {
    pub oware: Oware,
    /// The progress, the level and the side.
    findings: Memo<[usize; 3]>,
    pub cursor: Memo<usize>,
    /// The step, and any move that is being tried.
    step: Memo<Option<(Step, Option<House>)>>,
}

impl Guide {
    /// For what is the same at every move.
    pub fn whole<T: Default>(self, look: impl FnOnce(&Tour) -> T) -> T {
        _ = self.findings.read();
        self.peek(|it| look(&it.tour))
    }

    pub fn here<T: Default>(self, look: impl FnOnce(&Tour) -> T) -> T {
        _ = (self.cursor.read(), self.step.read());
        self.whole(look)
    }

    pub fn peek<T: Default>(self, look: impl FnOnce(&Review) -> T) -> T {
        untrack(|| self.oware.look(|it, _| look(it)))
    }

    /// The address follows, so that a reload or Back comes to the same place.
    pub fn act(self, action: &dyn Fn(&mut Review)) {
        self.oware.act(|it: &mut Review, _| action(it));
        self.peek(|it| Some(it.route())).inspect(rename_soon);
    }

    pub fn lead(self, change: &dyn Fn(&mut Tour)) {
        self.act(&|it| change(&mut it.tour));
    }
}

pub fn screen(subject: Subject, query: &Query) -> Option<AnyView> {
    let oware = use_oware();
    let (plies, subtitle) =
        (subject.record.game.plies(), sentences::heading(&subject.record, subject.players));
    oware.open(oware.peek(|app| Review::new(subject, query, app)));
    let frame = Frame::of::<Review>()?;
    let findings =
        |it: &Tour| [it.coaching.progress(), it.coaching.level().number().into(), it.side as usize];
    let guide = Guide {
        oware,
        findings: memo(move || oware.look(|it: &Review, _| findings(&it.tour))),
        cursor: memo(move || oware.look(|it: &Review, _| it.tour.cursor)),
        step: memo(move || oware.look(|it: &Review, _| Some((it.tour.step, it.tour.tried())))),
    };
    read_on(guide, frame);
    // A moment's words come into sight, unless the player is dragging past it on the graph.
    let scene = memo(move || {
        guide.here(|it| Some((it.moment()?.ply, it.shown().plies(), it.step == Step::Retry)))
    });
    watch(move || {
        let side = document().query_selector(".side:not(:has(input:focus))").ok().flatten();
        scene.get().and(side).inspect(|side| side.set_scroll_top(0));
    });
    watch(move || {
        if guide.here(|it| it.moment().is_some()) {
            request_animation_frame(|| _ = show_reading());
        }
    });
    let shared = Callback::new(move |()| guide.peek(|it| Some(it.shared())));
    let header = move || {
        let subtitle = subtitle.clone();
        (heading(|| say!("title.review"), move || subtitle.clone()), share(shared))
    };
    // In a line there is always a step to take, if only the one back to the moment.
    let last =
        memo(move || plies + usize::from(guide.here(|it| matches!(it.step, Step::Lines { .. }))));
    let view = view! {
        <BoardScreen
            frame
            header
            overlay=arrows(frame.live)
            panel=move || moments::panel(guide)
            remarks=move || remarks(guide)
        >
            {stepper(guide.cursor, last, false, Callback::new(move |by| guide.lead(&|it| it.go(by))))}
            {controls(guide, frame)}
        </BoardScreen>
    };
    Some(view.into_any())
}

/// Goes on to the next sentence or move, once the seeds are at rest and this one has been read.
fn read_on(guide: Guide, frame: Frame) {
    let timer = Timer::default();
    watch(move || {
        match guide.here(Tour::pause).filter(|_| frame.live.phase.get() != Phase::Sowing) {
            Some(millis) => {
                timer.set(millis, move || guide.oware.act(|it: &mut Review, _| it.tour.run_on()))
            }
            None => timer.cancel(),
        }
    });
}

fn show_reading() -> Option<()> {
    let side = document().query_selector(".side:not(:has(input:focus))").ok()??;
    let bottom = side.query_selector(".status mark").ok()??.get_bounding_client_rect().bottom();
    let room = side.get_bounding_client_rect();
    // A reader who has scrolled on to something else is left there.
    if room.height() > 0.0 && bottom > room.bottom() {
        side.set_scroll_top(side.scroll_top() + (bottom - room.bottom()) as i32 + 2);
    }
    Some(())
}

fn controls(guide: Guide, frame: Frame) -> impl IntoView {
    let at_a_moment = move || guide.here(|it| it.moment().is_some());
    let in_a_line = move || guide.here(|it| matches!(it.step, Step::Lines { .. }));
    let show = move || match untrack(in_a_line) {
        true => guide.lead(&|it| it.seek(it.cursor)),
        false => guide.lead(&Tour::show_lines),
    };
    let try_again = move || {
        guide.lead(&Tour::try_again);
        frame.live.focus(House::new(guide.peek(|it| Some(it.tour.side)).unwrap_or(Side::South), 0));
    };
    let next = move || guide.here(Tour::next_stop);
    let next_label = move || match (guide.cursor.get(), next()) {
        (0, _) => say!("action.moments"),
        (_, Some(_)) => say!("action.next"),
        (_, None) => say!("action.story"),
    };
    let is_next_urged = move || {
        guide.here(|it| {
            it.has_passed() == Some(true) || it.moment().is_none() && it.next_stop().is_some()
        })
    };
    view! {
        <Control
            name="analyse"
            symbol="lens"
            hidden=at_a_moment
            action=move || guide.peek(|it| Some(it.to_analysis())).iter().for_each(go_to)
        />
        <Control
            name="show-me"
            symbol="replay"
            label=move || say!(if in_a_line() { "action.stop" } else { "action.show-me" })
            hidden=move || !at_a_moment()
            action=show
        />
        <Control
            name="try-again"
            symbol="undo"
            hidden=move || !at_a_moment()
            urged=move || guide.here(|it| matches!(it.step, Step::Game { .. }) || it.has_passed() == Some(false))
            action=try_again
        />
        <Control
            name="next-moment"
            symbol="flag"
            label=next_label
            enabled=move || guide.cursor.get() != 0 || next().is_some()
            urged=is_next_urged
            action=move || guide.lead(&|it| it.seek(it.next_stop().unwrap_or(0)))
        />
    }
}

fn remarks(guide: Guide) -> impl IntoView {
    let progress = move || guide.whole(|it| it.coaching.progress());
    // A retry's own words are the tip, until a move has been tried.
    let idea = memo(move || {
        guide.here(|it| {
            let idea =
                it.moment()?.contrast.idea.filter(|_| !matches!(it.step, Step::Lines { .. }))?;
            Some((idea, it.step != Step::Retry || it.tried().is_some()))
        })
    });
    let advice = move || {
        let (idea, has_tip) = idea.get()?;
        let label = say!("coach.lesson", title = Topic::Idea(idea).title());
        let lesson = view! { <a data-action="lesson" href=Route::Lesson(Topic::Idea(idea), None).to_string()>{prose(&label)}</a> };
        Some(view! {
            <p class="tip">{has_tip.then(|| prose(&idea_tip(idea)))} " " {lesson}</p>
        })
    };
    let comments = move || {
        _ = guide.cursor.read();
        let comments: Vec<String> = guide.peek(|it| it.comments().map(String::from).collect());
        comments.into_iter().map(|text| view! { <blockquote>{text}</blockquote> }).collect_view()
    };
    view! {
        <progress
            max="100"
            value=move || progress().to_string()
            hidden=move || progress() == 100
            aria-label=say!("coach.progress")
        ></progress>
        {advice}
        {comments}
    }
}
