use leptos::prelude::*;

use super::Dialog;
use crate::context::use_oware;

#[component]
pub fn GiveUpDialog() -> impl IntoView {
    let oware = use_oware();
    let keep = move || oware.unconfirmed.set(None);
    let give_up = move |_| {
        if let Some(setup) = oware.unconfirmed.get_untracked() {
            oware.unconfirmed.set(None);
            oware.start_game(setup);
        }
    };
    let open = Signal::derive(move || oware.unconfirmed.read().is_some());
    view! {
        <Dialog title="Give up your game?" open close=keep>
            <p translate="yes">
                "A new game takes the place of your unfinished one, which will not be counted."
            </p>
            <div class="actions" translate="yes">
                <button class="button" on:click=give_up>
                    "Give up and start"
                </button>
                <button class="button primary" on:click=move |_| keep()>
                    "Keep it"
                </button>
            </div>
        </Dialog>
    }
}
