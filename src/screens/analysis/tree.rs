//! The tree of moves. Only the rows that change are touched, since there may be thousands of moves.

use leptos::{ev::MouseEvent, html, prelude::*};
use oware_play::{
    analysis::{Row, outline},
    say,
};
use oware_rules::{
    Sowing,
    tree::{Mark, Node},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Desk;
use crate::{
    components::escaped,
    context::{memo, watch},
};

/// Deeper lines are indented no further, or there would be no room for them.
const DEEPEST: usize = 4;

pub fn list(desk: Desk) -> impl IntoView {
    let element = NodeRef::<html::Div>::new();
    let text = memo(move || desk.read(|it| it.text.to_string()));
    let here = memo(move || desk.read(|it| it.node().0));
    let (mut drawn, mut drawn_text) = (Vec::new(), String::new());
    watch(move || {
        let Some(list) = element.get() else { return };
        if *text.read() != drawn_text {
            let rows = untrack(|| desk.read(|it| outline(&it.tree)));
            redraw(&list, &drawn, &rows);
            (drawn, drawn_text) = (rows, text.get());
        }
        mark(&list, here.get());
    });
    view! {
        <div
            class="moves tree"
            role="group"
            aria-label=say!("board.moves")
            tabindex="0"
            data-repeats
            data-empty=say!("analysis.no-moves")
            node_ref=element
            on:click=move |event| visit(desk, &event)
        ></div>
    }
}

/// The moves that have been tried from here, if there are several.
pub fn forks(desk: Desk) -> impl IntoView {
    let buttons = memo(move || {
        desk.read(|it| {
            let (tree, next) = (&it.tree, it.tree.children(it.node()));
            let each = next.iter().filter(|_| next.len() > 1);
            each.filter_map(|&node| {
                Some(button(node, tree.sowing(node)?, tree.note(node).mark, "", ""))
            })
            .collect::<String>()
        })
    });
    view! {
        <div
            class="forks"
            role="group"
            aria-label=say!("analysis.forks")
            inner_html=move || buttons.get()
            on:click=move |event| visit(desk, &event)
        ></div>
    }
}

fn visit(desk: Desk, event: &MouseEvent) {
    let entry = event_target::<Element>(event).closest("[data-node]").ok().flatten();
    if let Some(node) = entry.and_then(|entry| entry.get_attribute("data-node")?.parse().ok()) {
        desk.act(&|it, cx| it.visit(Node(node), cx));
    }
}

fn redraw(list: &Element, old: &[Row], new: &[Row]) {
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(old, new)| old == new).count();
    let row = || list.children().item(start as u32);
    (start..old.len() - end).filter_map(|_| row()).for_each(|it| it.remove());
    let added: String = new[start..new.len() - end].iter().map(markup).collect();
    _ = match row() {
        Some(next) => next.insert_adjacent_html("beforebegin", &added),
        None => list.insert_adjacent_html("beforeend", &added),
    };
}

fn markup(row: &Row) -> String {
    let mut path = row.path.clone();
    let entry = |(&(node, sowing, mark), ply): (&(Node, Sowing, _), usize)| {
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if ply == row.plies => format!("{}… ", ply / 2 + 1),
            _ => String::new(),
        };
        path.iter_mut().for_each(|path| path.push(sowing.origin().letter()));
        let named = path.as_ref().map(|path| format!(r#" data-path="{path}""#)).unwrap_or_default();
        button(node, sowing, mark, &number, &format!(r#" tabindex="-1"{named}"#))
    };
    let moves: String = row.moves.iter().zip(row.plies..).map(entry).collect();
    let (depth, first, comment) =
        (row.depth.min(DEEPEST), row.starts_a_line, escaped(&row.comment));
    let odd = row.plies % 2;
    format!(
        r#"<div data-depth="{depth}" data-first="{first}" data-odd="{odd}">{moves}<p>{comment}</p></div>"#
    )
}

fn button(
    Node(node): Node,
    sowing: Sowing,
    mark: Option<Mark>,
    number: &str,
    attributes: &str,
) -> String {
    let (house, sign) = (sowing.origin(), mark.map_or("", Mark::sign));
    let gain =
        if sowing.captured() > 0 { format!("+{}", sowing.captured()) } else { String::new() };
    format!(
        r#"<button data-node="{node}" data-mark="{sign}"{attributes}><small>{number}</small>{house}{sign}<small>{gain}</small></button>"#
    )
}

fn mark(list: &Element, node: usize) -> Option<()> {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        _ = old.remove_attribute("aria-current");
    }
    let entry: HtmlElement =
        list.query_selector(&format!(r#"[data-node="{node}"]"#)).ok()??.unchecked_into();
    _ = entry.set_attribute("aria-current", "step");
    // Scrolls only the list: scrollIntoView would scroll away the words about this move.
    let below = entry.offset_top() - list.scroll_top();
    if below < 0 || below + entry.offset_height() > list.client_height() {
        list.set_scroll_top(entry.offset_top() - list.client_height() / 2);
    }
    Some(())
}
