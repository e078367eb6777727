//! Buttons, switches and notes, as plain functions that return markup.

use yew::prelude::*;

use super::input::{on_number, on_press, on_typing};
use crate::text::Text;

/// `true` or `false`, as ARIA attributes spell them.
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

pub fn styled_button(class: &'static str, label: Text, pressed: Option<Callback<()>>) -> Html {
    // A disabled button would drop the focus that it has.
    let idle = pressed.is_none().then_some("true");
    let onclick = pressed.map(|pressed| on_press(&label, pressed));
    html! { <button type="button" {class} aria-disabled={idle} {onclick}>{ label }</button> }
}

pub fn button(label: Text, pressed: Callback<()>) -> Html {
    styled_button("button", label, Some(pressed))
}

/// The one button that moves an activity on.
pub fn main_button(label: Text, pressed: Callback<()>) -> Html {
    styled_button("button main", label, Some(pressed))
}

/// A button for a side matter, which looks like a link.
pub fn quiet_button(label: Text, pressed: Callback<()>) -> Html {
    styled_button("button quiet", label, Some(pressed))
}

/// A button that does nothing, and looks it, unless `is_enabled`.
pub fn button_if(is_enabled: bool, label: Text, pressed: Callback<()>) -> Html {
    styled_button("button", label, is_enabled.then_some(pressed))
}

pub fn checkbox(label: Text, is_checked: bool, on_toggle: Callback<()>) -> Html {
    let onchange = on_press(&label, on_toggle);
    html! { <label class="checkbox"><input type="checkbox" checked={is_checked} {onchange} />{ label }</label> }
}

/// A few options side by side. `name` must be unique in the page, so begin it with the activity's id.
pub fn options(name: &str, legend: Text, labels: Vec<Text>, chosen: usize, on_choose: Callback<usize>) -> Html {
    html! {
        <fieldset class="options">
            <legend>{ legend }</legend>
            <div>{ radios(name, labels, Some(chosen), &on_choose) }</div>
        </fieldset>
    }
}

pub fn radios(name: &str, labels: Vec<Text>, chosen: Option<usize>, on_choose: &Callback<usize>) -> Html {
    let radio = |(index, label): (usize, Text)| {
        let (checked, onchange) = (chosen == Some(index), on_press(&label, on_choose.reform(move |()| index)));
        html! {
            <label>
                <input type="radio" name={name.to_owned()} value={index.to_string()} {checked} {onchange} />
                <span>{ label }</span>
            </label>
        }
    };
    labels.into_iter().enumerate().map(radio).collect()
}

/// A menu, for more options than fit side by side.
pub fn menu(label: Text, labels: Vec<Text>, chosen: usize, on_choose: Callback<usize>) -> Html {
    grouped_menu(label, vec![("", labels)], chosen, on_choose)
}

/// A [`menu`] whose labels come in runs, each under its heading. An empty heading is left out.
pub fn grouped_menu(label: Text, groups: Vec<(&str, Vec<Text>)>, chosen: usize, on_choose: Callback<usize>) -> Html {
    let count: usize = groups.iter().map(|group| group.1.len()).sum();
    let mut indexes = 0..;
    let group = |(heading, labels): (&str, Vec<Text>)| {
        let options: Html =
            labels.into_iter().zip(&mut indexes).map(|(label, index)| option(index, label, chosen)).collect();
        if heading.is_empty() {
            options
        } else {
            html! { <optgroup label={heading.to_owned()}>{ options }</optgroup> }
        }
    };
    let onchange = on_number(0..=count.saturating_sub(1), on_choose);
    html! {
        <label class="menu">
            <span>{ label }</span>
            <select {onchange}>{ for groups.into_iter().map(group) }</select>
        </label>
    }
}

fn option(index: usize, label: Text, chosen: usize) -> Html {
    let selected = index == chosen;
    // A browser ignores `selected` on an option that was once picked, so the key renews it.
    html! { <option key={2 * index + usize::from(selected)} value={index.to_string()} {selected}>{ label.plain() }</option> }
}

/// A labelled line of text that is not a question.
pub fn text_field(label: Text, text: &str, on_type: Callback<String>) -> Html {
    let oninput = on_typing(on_type);
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="text" value={text.to_owned()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
        </label>
    }
}

/// A labelled result. An `<output>` needs `role="none"`, or Orca says "statusbar" in place of its value.
pub fn readout(name: &'static str, label: Text, value: Text, detail: Text) -> Html {
    labelled_value("result", name, label, value, detail)
}

/// A [`readout`] of something that the problem gives, which a projector never hides.
pub fn given_readout(name: &'static str, label: Text, value: Text, detail: Text) -> Html {
    labelled_value("given", name, label, value, detail)
}

fn labelled_value(class: &'static str, name: &'static str, label: Text, value: Text, detail: Text) -> Html {
    html! {
        <div class="readout">
            <label><span>{ label }</span><output {class} {name} role="none">{ value }</output></label>
            <span class={classes!("detail", class)}>{ detail }</span>
        </div>
    }
}

/// Something that gives an answer away, and that a projector hides until it is asked for.
pub fn result(content: Html) -> Html {
    html! { <div class="result">{ content }</div> }
}

/// Leaves `content` off a handout, while it speaks of taps or points.
pub fn on_screen_if(is_for_screen: bool, content: Html) -> Html {
    html! { <div class={is_for_screen.then_some("on-screen")}>{ content }</div> }
}

/// How a note should strike the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// What the figure shows just now, in words.
pub fn note(tone: Tone, text: Text) -> Html {
    let class = match tone {
        Tone::Plain => "note",
        Tone::Good => "note good",
        Tone::Bad => "note bad",
    };
    html! { <p {class}>{ text }</p> }
}

/// Names what is wrong with a link or an input.
pub fn alert(text: Text) -> Html {
    html! { <p class="alert" role="alert">{ text }</p> }
}

/// A link to a place in the site.
pub fn link(id: &str, words: Html) -> Html {
    html! { <a href={["#", id].concat()}>{ words }</a> }
}

/// HTML that the build made from `content/`, and never anything that a user gave.
pub fn prose(html: &str) -> Html {
    if html.is_empty() { Html::default() } else { Html::from_html_unchecked(html.to_owned().into()) }
}
