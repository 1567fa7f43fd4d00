use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::{Icon, prose};
use crate::browser::transfer;

/// A button beside the board. It is never `disabled`, because that would drop the keyboard's focus.
#[component]
pub fn Control(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into)] action: Callback<()>,
    /// Pressing it twice quickly means twice.
    #[prop(optional)]
    repeats: bool,
    /// What to do when it is pressed in vain.
    #[prop(optional, into)]
    refuse: Option<Callback<()>>,
) -> impl IntoView {
    let press = move |_| {
        if let Some(action) = if enabled.get_untracked() { Some(action) } else { refuse } {
            action.run(());
        }
    };
    view! {
        <button
            class="control"
            data-repeats=repeats
            aria-disabled=move || (!enabled.get()).to_string()
            on:click=press
        >
            {move || view! { <Icon name=icon.get() /> }}
            {move || prose(&label.read())}
        </button>
    }
}

#[component]
pub fn FilePicker(
    label: &'static str,
    #[prop(optional)] multiple: bool,
    #[prop(into)] choose: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = transfer::files(input.files()) {
            choose.run((files,));
        }
        // So that the same file, mended, can be chosen again.
        input.set_value("");
    };
    view! {
        <label class="button file">
            <Icon name="upload" />
            {label}
            <input type="file" multiple=multiple on:change=chosen />
        </label>
    }
}

/// A row of radio buttons.
#[component]
pub fn Choice(
    legend: &'static str,
    labels: Vec<&'static str>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| choose.run((index,))
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice" translate="yes">
            <legend>{legend}</legend>
            <div class="segments">{labels.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}
