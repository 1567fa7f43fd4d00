//! The list of moves. Only the entries that change are touched, since there may be thousands.

use leptos::{ev::MouseEvent, html, prelude::*};
use oware_play::{review::Label, say};
use oware_rules::Sowing;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::context::watch;

type Entry = (Sowing, Option<Label>);

/// A label's mark, and its class.
pub fn label_look(label: Label) -> (&'static str, &'static str) {
    [("?!", "inaccuracy"), ("?", "mistake"), ("??", "blunder")][label as usize]
}

/// With `steps`, a cursor and the way to move it, each move is a button.
pub fn moves(
    entries: impl Fn() -> Vec<Entry> + 'static,
    steps: Option<(Memo<usize>, Callback<usize>)>,
) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let (mut drawn, mut marked) = (Vec::new(), None);
    watch(move || {
        let Some(list) = list.get() else { return };
        let entries = entries();
        redraw(&list, &drawn, &entries, if steps.is_some() { "button" } else { "span" });
        drawn = entries;
        if let Some((cursor, _)) = steps {
            mark(&list, cursor.get(), marked.replace(cursor.get()) != Some(cursor.get()));
        }
    });
    let choose = move |event: MouseEvent| {
        let entry = event_target::<Element>(&event).closest("[data-ply]").ok().flatten();
        let ply = entry.and_then(|entry| entry.get_attribute("data-ply")?.parse().ok());
        if let Some(((_, seek), ply)) = steps.zip(ply) {
            seek.run(ply);
        }
    };
    view! {
        <div class="moves" role="group" aria-label=say!("board.moves") tabindex="0" data-repeats>
            <ol node_ref=list data-empty=say!("match.no-moves") on:click=choose></ol>
        </div>
    }
}

fn redraw(list: &Element, old: &[Entry], new: &[Entry], tag: &str) {
    let items = list.children();
    let mut added = String::new();
    for (index, entry) in new.iter().enumerate().filter(|&(at, it)| old.get(at) != Some(it)) {
        match items.item(index as u32) {
            Some(item) => item.set_inner_html(&markup(index, entry, tag)),
            None => added += &format!("<li>{}</li>", markup(index, entry, tag)),
        }
    }
    _ = list.insert_adjacent_html("beforeend", &added);
    (new.len()..old.len()).filter_map(|_| list.last_element_child()).for_each(|it| it.remove());
}

fn markup(index: usize, (sowing, label): &Entry, tag: &str) -> String {
    let (mark, class) = label.map(label_look).unwrap_or_default();
    let number =
        if index.is_multiple_of(2) { format!("{}. ", index / 2 + 1) } else { String::new() };
    let part = |sign, seeds| if seeds > 0 { format!("{sign}{seeds}") } else { String::new() };
    let gain = part('+', sowing.captured()) + &part('−', sowing.gain(!sowing.mover()));
    let class = [class, if sowing.starts_round() { "ends-round" } else { "" }].join(" ");
    let class = class.trim();
    let (ply, house) = (index + 1, sowing.origin());
    format!(
        r#"<{tag} class="{class}" data-ply="{ply}" tabindex="-1"><small>{number}</small>{house}{mark}<small>{gain}</small></{tag}>"#
    )
}

fn mark(list: &Element, cursor: usize, has_moved: bool) -> Option<()> {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        _ = old.remove_attribute("aria-current");
    }
    let item: HtmlElement = list.children().item(cursor.checked_sub(1)? as u32)?.unchecked_into();
    _ = item.first_element_child()?.set_attribute("aria-current", "step");
    // Scrolls only the list: scrollIntoView would scroll away the words about this move.
    let scroller = list.parent_element().filter(|_| has_moved)?;
    scroller
        .set_scroll_top(item.offset_top() - (scroller.client_height() - item.offset_height()) / 2);
    Some(())
}
