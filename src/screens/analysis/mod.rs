//! A free board: a tree of moves with notes, and the engine's view of every house.

mod editor;
mod engine;
mod gestures;
mod notes;
mod picture;
mod play_on;
mod sharing;
mod tree;

use leptos::prelude::*;
use oware_play::{
    Context,
    analysis::{Analysis, Cursor, Edit, Editor, Study, Subject, describe},
    library::sentences::title,
    route::Query,
    say,
};

use crate::{
    board::arrows,
    components::{Button, Dialog, icon_button, link, live_prose, select},
    context::{Oware, go_to, keep_address, memo, use_oware, watch},
    frame::{BoardScreen, Control, Frame, heading, stepper, steps_of},
};

/// The dialog that is open.
#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Note,
    Details,
    Keep,
    Share,
    SetUp,
    PlayOn,
}

/// What this screen's views read and act through.
#[derive(Clone, Copy)]
struct Desk {
    oware: Oware,
    sheet: RwSignal<Option<Sheet>>,
    /// A teacher may leave the dialog to put the answer on the board.
    question: RwSignal<String>,
}

impl Desk {
    fn look<T: Default>(self, look: impl FnOnce(&Analysis, &Context) -> T) -> T {
        self.oware.look(look)
    }

    fn read<T: Default>(self, look: impl FnOnce(&Cursor) -> T) -> T {
        self.look(|it, _| look(&it.cursor))
    }

    fn act(self, action: &dyn Fn(&mut Analysis, &mut Context)) {
        self.oware.act(action);
    }

    fn edit(self, edit: Edit) {
        self.act(&|it, cx| it.edit(edit.clone(), cx));
    }

    /// A dialog is about the tree's own position, so any trial ends.
    fn open(self, sheet: Sheet) {
        self.act(&|it, _| it.try_line(None));
        self.sheet.set(Some(sheet));
    }

    fn close(self) {
        if self.sheet.get_untracked() == Some(Sheet::SetUp) {
            self.oware.peek(|app| Editor::remember(None, app));
        }
        self.sheet.set(None);
    }

    /// One dialog may be opening as another closes.
    fn dialog(self, sheet: Sheet, title: &'static str, content: fn(Desk) -> AnyView) -> AnyView {
        let is_open = move || self.sheet.get() == Some(sheet);
        let close = move || {
            if untrack(is_open) {
                self.close();
            }
        };
        let holds_work = matches!(sheet, Sheet::SetUp | Sheet::Share);
        view! { <Dialog title open=is_open close holds_work>{content(self)}</Dialog> }.into_any()
    }
}

pub fn screen(subject: Subject, query: &Query) -> Option<AnyView> {
    let desk =
        Desk { oware: use_oware(), sheet: RwSignal::new(None), question: RwSignal::default() };
    let (oware, analysis) = (desk.oware, Analysis::new(subject, query));
    let position = analysis.cursor.shown().position();
    oware.open(analysis);
    let frame = Frame::of::<Analysis>()?;
    keep_address(move || desk.look(|it, _| Some(it.route())));
    if oware.peek(|app| Editor::left_open(app)).is_some_and(|it| it.origin == position) {
        desk.sheet.set(Some(Sheet::SetUp));
    }
    let cursor = memo(move || desk.read(|it| it.plies));
    let plies = memo(move || desk.read(|it| it.line.plies()));
    let step = steps_of(cursor, Callback::new(move |to| desk.act(&|it, cx| it.seek(to, cx))));
    gestures::listen(desk, step);
    let intrusions = memo(move || desk.look(|it, _| it.intrusions));
    watch(move || {
        _ = intrusions.read();
        desk.sheet
            .update(|sheet| _ = sheet.take_if(|it| matches!(it, Sheet::Note | Sheet::Details)));
    });
    let is_drawing = memo(move || desk.look(|it, _| it.is_drawing()));
    let pen = Callback::new(move |house| desk.act(&|it, cx| it.draw(house, cx)));
    watch(move || frame.live.pen.set_value(is_drawing.get().then_some(pen)));

    let command = Callback::new(move |key| {
        if key == 'u' {
            desk.act(&Analysis::undo);
        }
    });
    let header = move || {
        let (title, progress) =
            (move || desk.look(Analysis::title), move || desk.look(Analysis::progress));
        (heading(title, progress), icon_button("share", "share", move || desk.open(Sheet::Share)))
    };
    let view = view! {
        <BoardScreen
            frame
            header
            overlay=arrows(frame.live)
            remarks=move || remarks(desk)
            menu=move || menu(desk)
            command
            panel=move || (games(desk), engine::panel(desk, frame), tree::list(desk))
        >
            {stepper(cursor, plies, false, step)}
            <Control name="edit-move" symbol="pencil" action=move || desk.open(Sheet::Note) />
            <Control name="set-up" symbol="board" action=move || desk.open(Sheet::SetUp) />
            <Control
                name="play-on"
                symbol="target"
                enabled=move || !frame.live.state.read().showing.game.is_over()
                action=move || desk.open(Sheet::PlayOn)
            />
        </BoardScreen>
        {desk.dialog(Sheet::Note, "analysis.edit", notes::note)}
        {desk.dialog(Sheet::Details, "analysis.details", notes::details)}
        {desk.dialog(Sheet::Keep, "study.keep", notes::keep)}
        {desk.dialog(Sheet::Share, "action.share", sharing::ways)}
        {desk.dialog(Sheet::SetUp, "editor.title", editor::form)}
        {desk.dialog(Sheet::PlayOn, "analysis.play-on", play_on::rivals)}
    };
    Some(view.into_any())
}

fn remarks(desk: Desk) -> impl IntoView {
    let is_not = move |test: fn(&Analysis) -> bool| move || !desk.look(|it, _| test(it));
    let note = move || {
        let is_on_the_board = desk.look(|it, _| it.trial().is_none());
        desk.read(|it| is_on_the_board.then(|| it.tree.note(it.node()).clone())).unwrap_or_default()
    };
    view! {
        <p class="problem" role="alert">{move || desk.look(|it, _| it.problem.to_string())}</p>
        <div class="actions">
            <Button name="undo" symbol="undo" hidden=is_not(Analysis::offers_undo) action=move || desk.act(&Analysis::undo) />
            <Button name="rub-out" hidden=is_not(Analysis::is_drawing) action=move || desk.edit(Edit::RubOut) />
            <Button
                name="done"
                kind="primary"
                hidden=is_not(Analysis::is_drawing)
                action=move || desk.act(&|it, _| it.set_drawing(false))
            />
        </div>
        <blockquote aria-live="polite">{move || note().comment().to_string()}</blockquote>
        <p class="unseen" aria-live="polite">{live_prose(move || describe(note().shapes()))}</p>
        {tree::forks(desk)}
    }
}

fn menu(desk: Desk) -> impl IntoView {
    let (review, is_kept, can_undo) =
        untrack(|| desk.look(|it, _| (it.review(), it.is_named(), it.cursor.can_undo())));
    view! {
        <Button name="keep-study" symbol="book" hidden=is_kept action=move || desk.open(Sheet::Keep) />
        <Button name="details" symbol="people" action=move || desk.open(Sheet::Details) />
        <Button name="undo" symbol="undo" hidden=!can_undo action=move || desk.act(&Analysis::undo) />
        {review.map(|address| link("review", Some("chart"), "", address))}
    }
}

/// The choice among a study's games, if it has several.
fn games(desk: Desk) -> Option<AnyView> {
    let (study, here) = untrack(|| {
        desk.look(|it, app| it.study(app).map(|(study, here)| (Study::clone(&study), here)))
    })
    .filter(|(study, _)| study.count() > 1)?;
    let name = |at: usize| {
        let title = study.tree(at).and_then(|tree| title(&tree));
        say!("study.numbered", n = at + 1, title = title.unwrap_or_else(|| say!("study.game")))
    };
    let names = Vec::from_iter((0..study.count()).map(name));
    let choose = Callback::new(move |at| _ = study.route(at).inspect(go_to));
    Some(select("study.game", &names, memo(move || here), choose))
}
