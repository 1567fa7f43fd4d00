//! The position as a picture, to copy or save.

use leptos::{html, prelude::*, task::spawn_local};
use oware_play::{
    analysis::{PICTURE_SIZE, caption},
    board::Seated,
    library::import::plain_name,
    say,
};
use web_sys::Blob;

use super::Desk;
use crate::{
    browser::{canvas, transfer},
    components::{Button, live_prose},
    context::watch,
};

pub fn picture(desk: Desk) -> AnyView {
    let drawn = desk.look(|it, app| {
        let (analysis, facing) = (&it.cursor, it.showing(app)?.facing);
        let (game, shapes) = (analysis.shown(), analysis.tree.note(analysis.node()).shapes());
        let name = plain_name(&game.position().to_string()) + ".png";
        Some((oware_play::analysis::picture(&game, facing, shapes), caption(&game), name))
    });
    let (inks, label, name) = drawn.unwrap_or_default();
    // Safari copies only within the press itself, so the file is made beforehand.
    let (element, file) = (NodeRef::<html::Canvas>::new(), RwSignal::new_local(None::<Blob>));
    // Until then there are no buttons, as a press would be lost.
    let visibility = move || if file.read().is_some() { "visible" } else { "hidden" };
    watch(move || {
        if let Some(element) = element.get() {
            _ = canvas::paint(&element, &inks, move |png| _ = file.try_set(Some(png)));
        }
    });
    let note = RwSignal::new(String::new());
    let copy = move || {
        let Some(png) = file.get_untracked() else { return };
        let copied = transfer::copy_picture(&png);
        spawn_local(async move {
            note.try_set(say!(if copied.await { "picture.copied" } else { "picture.not-copied" }));
        });
    };
    let save = move || _ = file.get_untracked().map(|png| transfer::download_blob(&name, &png));
    let [width, height] = PICTURE_SIZE.map(|it| it.to_string());
    view! {
        <canvas class="picture" role="img" aria-label=label width=width height=height node_ref=element></canvas>
        <p class="lead" role="status">{live_prose(move || note.get())}</p>
        <div class="actions" style=("visibility", visibility)>
            <Button name="save-picture" symbol="download" action=save />
            <Button name="copy-picture" kind="primary" action=copy />
        </div>
    }
    .into_any()
}
