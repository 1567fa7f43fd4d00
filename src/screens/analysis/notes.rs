//! What can be written: about a move, about the game, and a study's name. All is kept as it is typed.

use leptos::{ev::KeyboardEvent, prelude::*};
use oware_play::{
    analysis::{Edit, Study},
    say,
};
use oware_rules::tree::{Mark, Node};

use super::{Desk, Sheet};
use crate::components::{Button, t, text_field};

const TAGS: [(&str, &str); 5] = [
    ("South", "seat.south"),
    ("North", "seat.north"),
    ("Event", "analysis.event"),
    ("Date", "analysis.date"),
    ("Result", "analysis.result"),
];

pub fn note(desk: Desk) -> AnyView {
    let note = move || desk.read(|it| it.tree.note(it.node()).clone());
    let (is_start, is_main) =
        desk.read(|it| (it.node() == Node::START, it.tree.branch(it.node()).is_none()));
    let mark = |mark: Mark| {
        let is_set = move || note().mark == Some(mark);
        let name = say!(&format!("analysis.mark-{}", mark as usize + 1));
        view! {
            <button
                class="button"
                data-mark=mark.sign()
                title=name.clone()
                aria-label=name
                aria-pressed=move || is_set().to_string()
                on:click=move |_| desk.edit(Edit::Mark(Some(mark).filter(|_| !untrack(is_set))))
            >
                {mark.sign()}
            </button>
        }
    };
    let finish = move |edit| {
        desk.close();
        desk.edit(edit);
    };
    let draw = move || {
        desk.close();
        desk.act(&|it, _| it.set_drawing(true));
    };
    view! {
        <textarea
            class="field"
            rows="3"
            maxlength=Edit::LONGEST_COMMENT.to_string()
            data-action="comment"
            aria-label=say!("analysis.comment")
            placeholder=say!("analysis.comment-hint")
            prop:value=note().comment().to_string()
            on:input=move |event| desk.edit(Edit::Comment(event_target_value(&event)))
        ></textarea>
        <div class="marks" role="group" aria-label=say!("analysis.mark") hidden=is_start>{Mark::ALL.map(mark)}</div>
        <div class="menu">
            <Button name="draw" symbol="arrow" action=draw />
            <Button name="details" symbol="people" action=move || desk.open(Sheet::Details) />
            <Button name="promote" symbol="upload" hidden=is_main action=move || finish(Edit::Promote) />
            <Button name="delete-line" symbol="bin" hidden=is_start action=move || finish(Edit::Delete) />
        </div>
        <Button name="done" kind="primary" action=move || desk.close() />
    }
    .into_any()
}

pub fn details(desk: Desk) -> AnyView {
    let name = desk.look(|it, app| Some(it.study(app)?.0.name().to_string())).map(|name| {
        let rename = Callback::new(move |name: String| desk.act(&|it, cx| it.keep(&name, cx)));
        text_field("study.name", name, Edit::LONGEST_NAME, rename)
    });
    let field = |(tag, key)| {
        let value = desk.read(|it| it.tree.tag(tag).unwrap_or_default().to_string());
        text_field(
            key,
            value,
            Edit::LONGEST_NAME,
            Callback::new(move |it| desk.edit(Edit::Tag(tag, it))),
        )
    };
    view! {
        {name}
        <div class="pair tags">{TAGS.map(field)}</div>
        <Button name="done" kind="primary" action=move || desk.close() />
    }
    .into_any()
}

pub fn keep(desk: Desk) -> AnyView {
    let usual = desk.look(|it, app| match it.study(app) {
        Some((study, _)) => study.name().into(),
        None => Study::usual_name(std::slice::from_ref(&it.cursor.tree), app.now.day()),
    });
    let name = StoredValue::new(usual.clone());
    let keep = move || {
        desk.close();
        desk.act(&|it, cx| it.keep(&name.read_value(), cx));
    };
    let enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            keep();
        }
    };
    view! {
        <div on:keydown=enter>
            {text_field("study.name", usual, Edit::LONGEST_NAME, Callback::new(move |it| name.set_value(it)))}
        </div>
        <p class="lead">{t("study.keep-means")}</p>
        <Button name="keep" label=say!("action.save") kind="primary" action=keep />
    }
    .into_any()
}
