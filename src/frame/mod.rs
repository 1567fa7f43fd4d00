//! The one board screen: a header, the board, a status, controls and a side panel.

mod controls;
mod cover;
mod moves;
mod status;

pub use controls::{Control, is_free, stepper, steps_of};
pub use cover::{Cover, card, facts};
use leptos::prelude::*;
pub use moves::{label_look, moves};
use oware_play::{
    App, Route, Venue,
    board::{Board, Seated, Status},
    exercise::welcome,
};
use oware_rules::{House, Rules};

use crate::{
    board::{Input, Live, board},
    browser::timer::Timer,
    components::{icon, t},
    context::{Oware, memo, use_oware, watch},
};

/// After the first paint, and before anyone could tap.
const REHEARSAL_MILLIS: u32 = 200;

/// The open activity's board.
#[derive(Clone, Copy)]
pub struct Frame {
    pub live: Live,
    pub cover: Cover,
    status: Memo<Status>,
    sow: Callback<House>,
    flip: fn(Oware),
}

impl Frame {
    /// `None` if the activity has nothing to show.
    pub fn of<A: Seated>() -> Option<Frame> {
        Frame::new(
            |app| Some(app.activity::<A>()?),
            |oware, house| oware.act(|open: &mut A, cx| open.sow(house, cx)),
            |oware| oware.act(A::flip),
        )
    }

    fn new(
        find: fn(&App) -> Option<&dyn Seated>,
        sow: fn(Oware, House),
        flip: fn(Oware),
    ) -> Option<Frame> {
        let oware = use_oware();
        let showing = move |app: &App| find(app)?.showing(app);
        let live = Live::new(oware.peek(showing)?, true);
        let follow = move || {
            let mut new =
                oware.peek(showing).filter(|new| *new != live.state.read_untracked().showing);
            if new.is_some() {
                live.change(&mut |state| new.take().map_or((), |new| state.show(new)));
            }
        };
        watch(move || {
            oware.app.track();
            follow();
        });
        let settings = memo(move || (oware.settings(), oware.device.get()));
        watch(move || {
            _ = settings.read();
            live.change(&mut |_| {});
        });
        let status = memo(move || {
            let app = oware.app.read();
            find(&app).map(|open| open.status(&app, &live.state.read())).unwrap_or_default()
        });
        Timer::default().set(REHEARSAL_MILLIS, move || _ = live.rehearse());
        // Following at once spares the houses from being drawn twice for one tap.
        let sow = Callback::new(move |house| {
            sow(oware, house);
            follow();
        });
        Some(Frame { live, cover: Cover::new(live), status, sow, flip })
    }

    pub fn rules(self) -> Rules {
        self.live.state.read_untracked().showing.game.rules()
    }

    pub fn replay(self, moves: usize) {
        self.live.change(&mut |board| board.replay(moves));
    }

    /// Lists each move once its seeds have come to rest.
    pub fn settled_moves(self) -> AnyView {
        let settled = move || {
            let state = self.live.state.read();
            let sowings = state.playback.shown.sowings();
            let count = sowings.len() - usize::from(state.playback.is_moving());
            sowings[..count].iter().map(|&sowing| (sowing, None)).collect()
        };
        moves(settled, None).into_any()
    }

    /// Frees the status from the house that is being pointed at.
    pub fn look_up(self) {
        self.live.change(&mut Board::clear_choice);
        self.live.change(&mut |board| board.aim_at(None));
        self.live.asked.notify();
    }
}

#[component]
pub fn BoardScreen(
    frame: Frame,
    /// Who is playing, or what this is.
    #[prop(into)]
    header: ViewFn,
    /// Where a match on it is played.
    #[prop(optional)]
    venue: Option<Venue>,
    /// It lies over the header.
    #[prop(optional, into)]
    notice: ViewFn,
    /// For a board that is read about, what follows its status. The panel then comes first on a
    /// small screen, where a board that is played on would hide it.
    #[prop(optional, into)]
    remarks: Option<ViewFn>,
    #[prop(optional, into)] panel: Option<ViewFn>,
    /// It is drawn on the board.
    #[prop(optional)]
    overlay: Option<AnyView>,
    /// The card that covers the board.
    #[prop(optional, into)]
    cover: ViewFn,
    /// This screen's own entries in the menu.
    #[prop(optional, into)]
    menu: ViewFn,
    #[prop(optional)] command: Option<Callback<char>>,
    /// The controls.
    children: Children,
) -> impl IntoView {
    let covered = frame.cover.open;
    let way_back = match (venue, use_oware().peek(|app| welcome::way_back(app))) {
        // One tap must not lead away from a running clock.
        (Some(Venue::Live), _) => None,
        (_, Some(route @ Route::Live(_))) => Some(("live-game", "back", route)),
        (Some(Venue::Campaign), _) => None,
        (_, Some(invitation)) => Some(("invitation", "back", invitation)),
        _ => Some((
            "campaign",
            "ladder",
            Venue::Campaign.under(untrack(|| use_oware().terms().rules)).route(),
        )),
    };
    let way_back = way_back.map(|(name, symbol, route)| {
        view! {
            <a class="way-back" data-action=name href=route.to_string()>
                {icon(symbol)}
                {t(&format!("action.{name}"))}
            </a>
        }
    });
    let (is_read, is_listed) = (remarks.is_some(), panel.is_some());
    view! {
        <div class="frame" class:study=is_read class:table=!is_read class:listed=is_listed>
            <header class="who">{header.run()} {way_back}</header>
            {notice.run()}
            <div class="stage" inert=move || covered.get()>
                {board(frame.live, Some(Input::new(frame.live, frame.sow, command)), overlay)}
            </div>
            {move || covered.get().then(|| untrack(|| cover.run()))}
            <div class="side">
                <div class="remarks">
                    {status::status(frame.status, frame.live, !is_read)}
                    {remarks.map(|remarks| remarks.run())}
                </div>
                {panel.map(|panel| view! { <aside>{panel.run()}</aside> })}
            </div>
            <div class="controls">{children()} {controls::menu(frame, menu)}</div>
        </div>
    }
}

/// A header's two lines. They are plain text, since they may quote a file.
pub fn heading(
    title: impl Fn() -> String + Send + 'static,
    subtitle: impl Fn() -> String + Send + 'static,
) -> impl IntoView {
    view! {
        <div>
            <h1>{title}</h1>
            <p>{subtitle}</p>
        </div>
    }
}
