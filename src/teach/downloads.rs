//! The offline file and the SCORM packages, or where to get them.

use crate::host::surroundings::Surroundings;
use crate::outline::Edition;
use crate::outline::{OFFLINE_FILE, Outline, package_name};
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("teach-downloads", Downloads::start)
}

const HOST_SCRIPT: &str = "one-coin-embed.js";

struct Downloads(Surroundings);

fn files() -> Html {
    let file =
        |name: String, words: Text| html! { <a class="button" href={name.clone()} download={name}>{ words }</a> };
    let outline = Outline::installed();
    let lessons = outline
        .lessons()
        .map(|lesson| file(package_name(Some(&lesson.name)), t!("teach.downloads.lesson", lesson = lesson.tab)));
    html! {
        <>
            <p>{ t!("teach.downloads.packages") }</p>
            <div class="controls">{ file(package_name(None), t!("teach.downloads.all")) }{ for lessons }</div>
            <p>{ t!("teach.downloads.offline") }</p>
            <div class="controls">{ file(OFFLINE_FILE.into(), t!("teach.downloads.file")) }</div>
            <p>{ t!("teach.downloads.own-page") }</p>
            <div class="controls">{ file(HOST_SCRIPT.into(), t!("teach.downloads.script")) }</div>
        </>
    }
}

/// Says where else to go. The address is shown in full, since a sandbox may block the link too.
fn directions(words: Text, site: Option<&String>) -> Html {
    let address = site.map(|site| format!("{site}#teach-packages"));
    html! {
        <p class="note">
            { words }{ " " }
            if let Some(address) = address {
                <a href={address.clone()} target="_blank">{ address }</a>
            } else {
                { t!("teach.downloads.no-home") }
            }
        </p>
    }
}

impl Downloads {
    fn start(_: &mut Setup, _: Option<()>) -> Self {
        Self(Surroundings::default())
    }
}

impl Activity for Downloads {
    type Action = ();
    type Saved = ();

    fn reduce(&mut self, (): (), _: &mut Effects<()>) {}

    fn follow(&mut self, common: &Common, _: &mut Effects<()>) {
        self.0 = common.surroundings.clone();
    }

    fn view(&self, _: &Sender<()>) -> Html {
        let Surroundings { edition, public_address, home, is_framed, is_sandboxed, .. } = &self.0;
        html! {
            <>
                if *edition == Edition::Offline {
                    { directions(t!("teach.downloads.in-file"), home.as_ref()) }
                } else if *is_sandboxed {
                    { directions(t!("teach.downloads.in-sandbox"), public_address.as_ref()) }
                } else {
                    { files() }
                    if *is_framed && public_address.is_some() {
                        { directions(t!("teach.downloads.in-frame"), public_address.as_ref()) }
                    }
                }
            </>
        }
    }

    fn saved(&self) {}
}
