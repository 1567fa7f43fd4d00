//! The page's wasm is split here: a match needs only the first part, and the rest follows it.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oware_web::{ALL, Screens, Shell};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;

/// It is smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const RETRY: Duration = Duration::from_secs(3);
/// The longest that the second part waits for an engine that does not come.
const HEAD_START: Duration = Duration::from_secs(2);

#[wasm_bindgen]
extern "C" {
    /// From `site/start.js`. It adds the rest of the styles and of the words.
    #[wasm_bindgen(js_name = owareAddRest)]
    fn add_rest() -> js_sys::Promise;
}

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        let (screens, lacks_screens) = (RwSignal::new(None), Trigger::new());
        // In a game the engine has the line to itself at first, and the shell says when that ends.
        let wants_screens = RwSignal::new(false);
        set_timeout(move || wants_screens.set(true), HEAD_START);
        Effect::new(move |has_begun: Option<bool>| {
            if has_begun != Some(true) && wants_screens.get() {
                load(screens, lacks_screens);
            }
            wants_screens.get_untracked()
        });
        view! { <Shell screens wants_screens lacks_screens /> }
    });
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn all_screens() -> Result<Screens, SplitLoaderError> {
    Ok(ALL)
}

/// `make dev` does not wait for splitting.
#[cfg(debug_assertions)]
async fn all_screens() -> Result<Screens, SplitLoaderError> {
    Ok(ALL)
}

fn load(screens: RwSignal<Option<Screens>>, failed: Trigger) {
    spawn_local(async move {
        let rest = JsFuture::from(add_rest());
        match (all_screens().await, rest.await) {
            (Ok(loaded), Ok(_)) => screens.set(Some(loaded)),
            _ => {
                failed.notify();
                set_timeout(move || load(screens, failed), RETRY);
            }
        }
    });
}
