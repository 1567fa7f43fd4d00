//! A link as a QR code.

use leptos::{prelude::*, task::spawn_local};
use oware_play::say;
use wasm_bindgen::prelude::*;

use super::t;
use crate::{browser, context::watch};

/// A longer link makes a code too fine for a phone to read from a screen.
pub const LONGEST_CODE: usize = 1_200;

#[wasm_bindgen]
extern "C" {
    /// `site/qr.js`.
    type Library;
    #[wasm_bindgen(method)]
    fn code(this: &Library, text: &str) -> String;
}

pub fn code(link: Memo<Option<String>>) -> AnyView {
    // `None` while it is on its way.
    let drawn = RwSignal::new(None::<Option<(u32, String)>>);
    watch(move || {
        let link = link.get().unwrap_or_default();
        spawn_local(async move {
            let library = browser::load::<Library>("qr").await;
            drawn.try_set(Some(library.and_then(|it| serde_json::from_str(&it.code(&link)).ok())));
        });
    });
    let picture = move || {
        drawn.get().map(|drawn| match drawn {
            Some((size, path)) => view! {
                <svg viewBox=format!("0 0 {size} {size}") role="img" aria-label=say!("share.code")><path d=path /></svg>
            }
            .into_any(),
            None => t("share.no-code").into_any(),
        })
    };
    view! { <div class="code">{picture}</div> }.into_any()
}
