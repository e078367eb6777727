//! The ways in which a code leaves the pupil's page.

use super::outline::title;
use super::work::Work;
use crate::host::{clipboard, download, share};
use crate::prelude::*;
use crate::progress::Progress;
use crate::widgets::copy_field::CopyField;
use crate::widgets::qr::qr_code;

#[derive(Clone)]
pub enum Action {
    Download,
    Share,
    /// The form or the message is opening.
    Follow,
    Taken,
}

fn subject(work: &Work) -> String {
    t!("assignment.handing.file-name", name = work.name, title = title(&work.assignment)).as_typed()
}

pub fn reduce(action: Action, work: &Work, code: String, effects: &mut Effects<Action>) {
    let subject = subject(work);
    if !matches!(action, Action::Share) {
        effects.change = Some(Box::new(Progress::note_sent));
    }
    match action {
        Action::Download => effects.run(move |_| {
            let text = format!("{subject}\r\n\r\n{code}\r\n");
            download::save(&download::file_name(&subject, "txt"), "text/plain;charset=utf-8", &*text);
        }),
        Action::Share => {
            effects.run(move |send| share::offer(&subject, &code, Box::new(move || send.send(Action::Taken))))
        }
        // A form may have no box for it, and a mail program may cut a long address short.
        Action::Follow => effects.run(move |_| clipboard::copy(&code, drop)),
        Action::Taken => {}
    }
}

fn view_destination(work: &Work, code: &str, send: &Sender<Action>) -> Option<Html> {
    let destination = work.assignment.notice.destination.as_ref()?;
    let (href, place) = (destination.filled(&subject(work), &work.name, code), destination.place());
    let (press, about) = match destination.is_mail() {
        true => (t!("assignment.handing.by-mail"), t!("assignment.handing.about-mail", place)),
        false if destination.takes_code() => {
            (t!("assignment.handing.by-form"), t!("assignment.handing.about-form", place))
        }
        false => (t!("assignment.handing.by-form"), t!("assignment.handing.about-page", place)),
    };
    let (onclick, target) = (on_press(&press, send.just(Action::Follow)), (!destination.is_mail()).then_some("_blank"));
    Some(html! {
        <>
            <p><a class="button main" {href} {target} rel="noreferrer" aria-describedby="assignment-destination" {onclick}>{ press }</a></p>
            <p id="assignment-destination">{ about }</p>
        </>
    })
}

/// `site` is where the class view is, for the QR code.
pub fn view(work: &Work, code: String, site: Option<&str>, send: &Sender<Action>) -> Html {
    let class_view = site.map(|site| [site, "#class-"].concat()).unwrap_or_default();
    let picture = qr_code(&[&class_view, &code], t!("assignment.handing.qr"));
    let (oncopy, on_copied) = (send.with(|_| Action::Taken), send.just(Action::Taken));
    html! {
        <div class="receipt">
            <div class="stack">
                { view_destination(work, &code, send).unwrap_or_else(|| html! { <p>{ t!("assignment.handing.send") }</p> }) }
                <div {oncopy}><CopyField label={t!("assignment.handing.code")} text={code} output="hand-in" {on_copied} /></div>
                <p class="controls">
                    if share::is_present() { { button(t!("assignment.handing.share"), send.just(Action::Share)) } }
                    { button(t!("assignment.handing.download"), send.just(Action::Download)) }
                </p>
                <p class="aside">{ t!("assignment.handing.checked") }</p>
            </div>
            if let Some(picture) = picture {
                <figure>{ picture }<figcaption class="aside">{ t!("assignment.handing.scan") }</figcaption></figure>
            }
        </div>
    }
}
