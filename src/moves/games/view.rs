//! The game picker's box, buttons and progress.

use super::{ChosenGame, GameAction, GamePicker};
use crate::host::{dom, file};
use crate::moves::wording::causes::{left_out, notices};
use crate::prelude::*;

impl GamePicker {
    pub fn view(&self, game: &ChosenGame, send: &Callback<GameAction>) -> Html {
        let oninput = send.reform(|event: InputEvent| GameAction::Type(dom::value(&event)));
        let onchange = send.reform(|event: Event| GameAction::Open(file::take_chosen(&event)));
        // Another activity may have chosen a game since this one did.
        let chosen = self.chosen.filter(|&index| game.is_own && self.list.games[index].moves == game.moves);
        let own = chosen.map(|index| &self.list.games[index]);
        let notices = own.map(|own| left_out(own).then(notices(own.notices()))).unwrap_or_default();
        // One button does both jobs, so that it keeps the focus when reading ends.
        let read_or_stop = match self.reading {
            Some(_) => button(t!("moves.games.stop"), send.reform(|()| GameAction::Stop)),
            None => button(t!("moves.games.read"), send.reform(|()| GameAction::ReadText)),
        };
        // The box has no `value`, which Yew would copy out of the page on every redraw.
        html! {
            <div class="stack game-picker">
                <label class="field">
                    <span>{ t!("moves.games.paste") }</span>
                    <textarea rows="3" autocapitalize="off" spellcheck="false" placeholder={t!("moves.games.example")} {oninput} />
                </label>
                <div class="controls">
                    { read_or_stop }
                    <label class="button file-button">{ t!("moves.games.open") }<input type="file" {onchange} /></label>
                    { button_if(game.is_own, t!("moves.games.sample"), send.reform(|()| GameAction::Sample)) }
                </div>
                if let Some(reading) = &self.reading {
                    <label class="field">
                        <span>{ t!("moves.games.reading", source = self.source) }</span>
                        <progress max={reading.bytes.to_string()} value={reading.reader.bytes_read().to_string()} />
                    </label>
                }
                if !self.problem.is_empty() {
                    { alert(self.problem.clone()) }
                }
                if game.is_own {
                    <p class="aside">{ t!("moves.games.shown-above", title = game.title) }</p>
                }
                if game.is_too_long_to_keep() {
                    <p class="aside">{ t!("moves.games.not-kept") }</p>
                }
                if !notices.is_empty() {
                    { note(Tone::Plain, notices) }
                }
                if !self.list.games.is_empty() {
                    { self.list.view(chosen, send) }
                }
            </div>
        }
    }
}
