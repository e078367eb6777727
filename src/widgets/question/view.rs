//! Draws one part of a question.

use yew::prelude::*;

use super::{Entry, Field, Question, QuestionAction, Verdict};
use crate::host::{IS_BROWSER, dom};
use crate::progress::Mark;
use crate::widgets::controls::{button, radios};

impl Question {
    pub fn view_part(&self, index: usize, send: &Callback<QuestionAction>) -> Html {
        let Some(entry) = self.entries.get(index) else { return Html::default() };
        let id = format!("{}-{index}", self.id);
        let prompt_id = AttrValue::from(format!("{id}-prompt"));
        let hint_label = if entry.attempt.mark >= Mark::Revealed {
            t!("question.show-working")
        } else if usize::from(entry.attempt.hints) < entry.part.hints.len() {
            t!("question.hint-button")
        } else {
            t!("question.reveal")
        };
        let hints = entry.part.hints.iter().take(entry.attempt.hints.into()).enumerate();
        let hints =
            hints.map(|(place, hint)| html! { <p class="hint">{ t!("question.hint", number = place + 1, hint) }</p> });
        let solution =
            || html! { <div class="solution"><p>{ entry.solution() }</p>{ entry.part.working.clone() }</div> };
        html! {
            <div class={if index == self.active && self.awaits_pick() { "part picking" } else { "part" }} data-state={entry.state()}>
                { field(entry, &id, index, send) }
                <button type="button" class="button main" aria-describedby={&prompt_id}
                    onclick={send.reform(move |_: MouseEvent| QuestionAction::Check(index))}>{ t!("question.check") }</button>
                <button type="button" class="button quiet" aria-describedby={&prompt_id}
                    onclick={send.reform(move |_: MouseEvent| QuestionAction::Hint(index))}>{ hint_label }</button>
                <div class="response" id={format!("{id}-response")}>
                    if entry.verdict.is_some() {
                        <p class="feedback">{ entry.feedback() }</p>
                    } else if entry.typed.is_empty() && index == self.active && self.awaits_pick() {
                        <p class="reading">{ t!("question.pick-here") }</p>
                    } else {
                        <p class="reading">{ entry.part.marker.reading(entry.text()) }</p>
                    }
                    { meanings(entry, index, send) }
                </div>
                if entry.is_solution_shown() {
                    { solution() }
                } else if entry.attempt.mark != Mark::Correct {
                    { for hints }
                    if entry.is_reveal_next() && !self.is_key_shut {
                        <p class="aside">{ t!("question.reveal-price") }</p>
                    }
                }
                if !IS_BROWSER {
                    <details class="static-answer"><summary>{ t!("question.static-answer") }</summary>{ solution() }</details>
                }
            </div>
        }
    }
}

fn field(entry: &Entry, id: &str, index: usize, send: &Callback<QuestionAction>) -> Html {
    let prompt_id = format!("{id}-prompt");
    let onkeydown = {
        let send = send.clone();
        // A sandboxed frame never submits a form, so Enter is handled here.
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                send.emit(QuestionAction::Check(index));
            }
        })
    };
    if let Field::Choice(labels) = &entry.part.field {
        let on_choose = send.reform(move |choice: usize| QuestionAction::Type(index, choice.to_string()));
        return html! {
            <fieldset class="choices" {onkeydown}>
                <legend id={prompt_id}>{ &entry.part.prompt }</legend>
                { radios(id, labels.clone(), entry.typed.parse().ok(), &on_choose) }
            </fieldset>
        };
    }
    let is_invalid = matches!(entry.state(), "wrong" | "unreadable");
    html! {
        <>
            <label id={prompt_id} for={id.to_owned()}>{ &entry.part.prompt }</label>
            <input type="text" id={id.to_owned()} value={entry.typed.clone()}
                inputmode={matches!(entry.part.field, Field::Digits).then_some("numeric")}
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
                aria-describedby={format!("{id}-response")} aria-invalid={is_invalid.then_some("true")}
                oninput={send.reform(move |event: InputEvent| QuestionAction::Type(index, dom::value(&event)))}
                onfocus={send.reform(move |_: FocusEvent| QuestionAction::Focus(index))}
                {onkeydown} />
        </>
    }
}

fn meanings(entry: &Entry, index: usize, send: &Callback<QuestionAction>) -> Html {
    let Some(Verdict::Ask(_, meanings)) = &entry.verdict else { return Html::default() };
    let choice = |(choice, meaning): (usize, &(_, _))| {
        button(Clone::clone(&meaning.0), send.reform(move |()| QuestionAction::Mean(index, choice)))
    };
    html! { <div class="controls">{ for meanings.iter().enumerate().map(choice) }</div> }
}
