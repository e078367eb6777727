//! Handing in: the warning about gaps, and the code.

use one_coin_core::classroom::Mode;

use super::frame::{step_title, whose};
use super::work::Work;
use super::{Message, Runner};
use crate::prelude::*;
use crate::widgets::copy_field::CopyField;
use crate::widgets::qr::qr_code;

fn gaps(work: &Work, send: &Sender<Message>) -> Html {
    let unanswered = work.unanswered();
    let way_back = |&screen: &usize| quiet_button(step_title(work, screen), send.just(Message::Go(screen)));
    html! {
        if !unanswered.is_empty() && !work.is_closed() {
            <div class="alert gaps" role="alert">
                <p>{ t!("assignment.handing.gaps", count = unanswered.len()) }</p>
                <div class="controls">{ for unanswered.iter().map(way_back) }</div>
            </div>
        }
    }
}

pub(super) fn confirmation(work: &Work, send: &Sender<Message>) -> Html {
    html! {
        <div class="card stack">
            <h3 tabindex="-1">{ t!("assignment.handing.sure") }</h3>
            { gaps(work, send) }
            <p>{ t!("assignment.handing.final") }</p>
            <div class="controls">
                { main_button(t!("assignment.handing.carry-on"), send.just(Message::Go(work.at()))) }
                { button(t!("assignment.hand-in"), send.just(Message::HandIn)) }
            </div>
        </div>
    }
}

impl Runner {
    fn view_code(&self, work: &Work, send: &Sender<Message>) -> Html {
        let (code, class_view) = (work.code(), self.surroundings.site().map(|site| site + "#class-"));
        let picture = qr_code(&[class_view.as_deref().unwrap_or_default(), &code], t!("assignment.handing.qr"));
        html! {
            <div class="receipt">
                <div class="stack">
                    <p>{ t!("assignment.handing.send") }</p>
                    <CopyField label={t!("assignment.handing.code")} text={code} output="hand-in" />
                    <p class="controls">{ button(t!("assignment.handing.download"), send.just(Message::Download)) }</p>
                    <p class="aside">{ t!("assignment.handing.checked") }</p>
                </div>
                if let Some(picture) = picture {
                    <figure>{ picture }<figcaption class="aside">{ t!("assignment.handing.scan") }</figcaption></figure>
                }
            </div>
        }
    }

    pub(super) fn view_receipt(&self, work: &Work, send: &Sender<Message>) -> Html {
        let (score, has_course) = (work.score(), self.surroundings.has_course);
        let marks = t!("assignment.handing.marks", earned = score.earned, possible = score.possible);
        let (marks, way_back) = match work.assignment.mode {
            Mode::Homework => (marks, Some((t!("assignment.handing.carry-on"), work.at()))),
            Mode::Quiz => (marks, Some((t!("assignment.handing.review"), 0))),
            Mode::QuizWithoutMarks => (t!("assignment.door.marks-hidden"), None),
        };
        let heading = if has_course { t!("assignment.handing.done") } else { t!("assignment.handing.last-step") };
        html! {
            <>
                { whose(work, send) }
                <div class="card wide stack">
                    <h3 tabindex="-1">{ heading }</h3>
                    { gaps(work, send) }
                    if score.possible > 0 { <p class="marks">{ marks }</p> }
                    if has_course {
                        <p>{ t!("assignment.handing.in-course") }</p>
                    } else {
                        { self.view_code(work, send) }
                    }
                    if let Some((words, screen)) = way_back {
                        <p class="controls">{ button(words, send.just(Message::Go(screen))) }</p>
                    }
                </div>
            </>
        }
    }
}
