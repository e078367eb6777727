//! How a view's controls reach the reducer.

use yew::Callback;

/// Makes callbacks that send actions of type `A`. Its methods take values and function pointers,
/// since each closure type would cost a copy of them in the bundle.
pub struct Sender<A>(pub Callback<A>);

impl<A> Clone for Sender<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A: 'static> Sender<A> {
    pub fn send(&self, action: A) {
        self.0.emit(action);
    }

    /// A callback that wraps its value in an action: `send.with(Action::Flip)`.
    pub fn with<T: 'static>(&self, action: fn(T) -> A) -> Callback<T> {
        self.0.reform(action)
    }

    /// The sender for an inner view, whose actions `wrap` makes into this one's.
    pub fn within<B: 'static>(&self, wrap: fn(B) -> A) -> Sender<B> {
        Sender(self.with(wrap))
    }

    /// A callback that always sends `action`: `send.just(Action::Undo)`.
    pub fn just(&self, action: A) -> Callback<()>
    where
        A: Clone,
    {
        self.0.reform(move |()| action.clone())
    }
}
