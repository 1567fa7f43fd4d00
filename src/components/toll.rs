use leptos::prelude::*;

use super::prose;

/// Asks before the engine says anything about the position in the campaign game.
#[component]
pub fn Toll(
    /// The hints that are left, if one is needed here.
    toll: Memo<Option<usize>>,
    #[prop(into)] spend: Callback<()>,
) -> impl IntoView {
    let ask = move |left| {
        let why = match left {
            0 => "You have no hints left, so the engine keeps quiet here.",
            _ => "Seeing the best move takes a hint.",
        };
        view! {
            <p role="status">
                <b>{prose("This position is in your campaign game.")}</b>
                " "
                {prose(why)}
            </p>
            <button class="button primary" hidden=left == 0 on:click=move |_| spend.run(())>
                {prose(&format!("Use a hint · {left} left"))}
            </button>
        }
    };
    move || toll.get().map(ask)
}
