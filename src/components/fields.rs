//! Form controls. Their words are given by key, which also makes their `data-action`.

use leptos::prelude::*;
use oware_play::say;
use web_sys::{File, HtmlInputElement};

use super::{icon, t};
use crate::browser::transfer;

fn action(key: &str) -> String {
    key.replace('.', "-")
}

/// A row of radio buttons.
pub fn choice(
    legend: &'static str,
    options: &[&str],
    chosen: Memo<usize>,
    choose: Callback<usize>,
) -> AnyView {
    let option = |(index, key): (usize, &&str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    data-action=action(key)
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| choose.run(index)
                />
                {t(key)}
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{t(legend)}</legend>
            <div class="segments">{options.iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn select(
    label: &str,
    options: &[String],
    chosen: Memo<usize>,
    choose: Callback<usize>,
) -> AnyView {
    let option = |(index, name): (usize, &String)| {
        view! {
            <option value=index.to_string() prop:selected=move || chosen.get() == index>
                {name.clone()}
            </option>
        }
    };
    view! {
        <select
            class="field"
            data-action=action(label)
            aria-label=say!(label)
            translate="yes"
            on:change=move |event| choose.run(event_target_value(&event).parse().unwrap_or(0))
        >
            {options.iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

/// One line, which holds `value` at first.
pub fn text_field(key: &str, value: String, longest: usize, change: Callback<String>) -> AnyView {
    field(key, "text", value, longest, change)
}

/// The same, with a phone's keys for digits.
pub fn number_field(key: &str, value: String, longest: usize, change: Callback<String>) -> AnyView {
    field(key, "numeric", value, longest, change)
}

fn field(
    key: &str,
    keys: &'static str,
    value: String,
    longest: usize,
    change: Callback<String>,
) -> AnyView {
    view! {
        <label class="labelled">
            {t(key)}
            <input
                class="field"
                data-action=action(key)
                inputmode=keys
                maxlength=longest.to_string()
                prop:value=value
                on:input=move |event| change.run(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// Its placeholder is under `KEY-hint`.
pub fn search_field(
    name: &'static str,
    key: &str,
    words: Signal<String>,
    change: Callback<String>,
) -> AnyView {
    view! {
        <input
            class="field"
            type="search"
            data-action=name
            aria-label=say!(key)
            placeholder=say!(&format!("{key}-hint"))
            prop:value=move || words.get()
            on:input=move |event| change.run(event_target_value(&event))
        />
    }
    .into_any()
}

/// What it does is explained under `KEY-means`.
pub fn switch(key: &str, is_on: Signal<bool>, flip: Callback<bool>) -> AnyView {
    view! {
        <label class="switch">
            <span>{t(key)} <small>{t(&format!("{key}-means"))}</small></span>
            <input
                type="checkbox"
                role="switch"
                data-action=action(key)
                prop:checked=move || is_on.get()
                on:change=move |event| flip.run(event_target_checked(&event))
            />
        </label>
    }
    .into_any()
}

pub fn file_picker(name: &'static str, multiple: bool, choose: Callback<Vec<File>>) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = transfer::files(input.files()) {
            choose.run(files);
        }
        // So that the same file, mended, can be chosen again.
        input.set_value("");
    };
    view! {
        <label class="button file">
            {icon("upload")}
            {t(&format!("action.{name}"))}
            <input type="file" data-action=name multiple=multiple on:change=chosen />
        </label>
    }
    .into_any()
}
