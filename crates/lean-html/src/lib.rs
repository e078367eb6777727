//! Turns Yew's `html!` syntax into calls to a `Markup`. It passes components on to Yew's own macro.
//!
//! It checks nothing, since every view is also compiled natively, by Yew's.

use std::iter::Peekable;

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree, token_stream};
use quote::quote;

type Tokens = Peekable<token_stream::IntoIter>;

const FLAGS: [&str; 8] = ["autofocus", "disabled", "hidden", "multiple", "open", "readonly", "required", "selected"];

#[proc_macro]
pub fn html(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let (markup, calls) = (markup(), nodes_in(input.into()));
    quote!({ #[allow(unused_mut)] let mut #markup = ::yew::Markup::new(); #calls #markup.finish() }).into()
}

fn markup() -> Ident {
    Ident::new("markup", Span::mixed_site())
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn take(tokens: &mut Tokens, text: &str) -> bool {
    tokens.next_if(|token| is(token, text)).is_some()
}

fn braced(token: &TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

/// A value without its braces, unless it needs them.
fn expression(token: TokenTree) -> TokenStream {
    braced(&token).filter(|inside| !inside.clone().into_iter().any(|token| is(&token, ";"))).unwrap_or(token.into())
}

fn nodes_in(stream: TokenStream) -> TokenStream {
    nodes(&mut stream.into_iter().peekable())
}

/// Reads up to the end, or through a closing tag. Each node of the syntax adds exactly one child.
fn nodes(tokens: &mut Tokens) -> TokenStream {
    let (markup, mut calls) = (markup(), TokenStream::new());
    while let Some(token) = tokens.next() {
        calls.extend(if is(&token, "<") {
            if take(tokens, "/") {
                tokens.find(|token| is(token, ">"));
                break;
            }
            element(tokens)
        } else if is(&token, "if") {
            let branches = branches(tokens);
            quote!(#markup.open(None); #branches #markup.close();)
        } else {
            let mut child = expression(token).into_iter().peekable();
            let (is_list, child) = (take(&mut child, "for"), TokenStream::from_iter(child));
            match is_list {
                true => quote!(#markup.open(None); for child in (#child) { #markup.child(child); } #markup.close();),
                false => quote!(#markup.child(#child);),
            }
        });
    }
    calls
}

/// What follows an `if`.
fn branches(tokens: &mut Tokens) -> TokenStream {
    let (mut condition, mut is_in_pattern) = (TokenStream::new(), false);
    while let Some(token) = tokens.next_if(|token| is_in_pattern || braced(token).is_none()) {
        is_in_pattern = is(&token, "let") || is_in_pattern && !is(&token, "=");
        condition.extend([token]);
    }
    let block = |tokens: &mut Tokens| nodes_in(tokens.next().as_ref().and_then(braced).unwrap_or_default());
    let then = block(tokens);
    let otherwise = match take(tokens, "else") {
        true if take(tokens, "if") => branches(tokens),
        true => block(tokens),
        false => TokenStream::new(),
    };
    quote!(if #condition { #then } else { #otherwise })
}

/// Words joined by hyphens or colons.
fn name(tokens: &mut Tokens) -> String {
    let mut name = tokens.next().map(|word| word.to_string()).unwrap_or_default();
    while let Some(joint) = tokens.next_if(|token| is(token, "-") || is(token, ":")) {
        name += &format!("{joint}{}", tokens.next().map(|word| word.to_string()).unwrap_or_default());
    }
    name
}

/// What follows a `<`.
fn element(tokens: &mut Tokens) -> TokenStream {
    let (markup, first) = (markup(), tokens.peek().map(ToString::to_string).unwrap_or_default());
    if first.starts_with(char::is_uppercase) {
        let start = Vec::from_iter(tokens.take_while(|token| !is(token, ">")));
        let (name, is_empty) = (&start[0], start.last().is_some_and(|token| is(token, "/")));
        let rest = (!is_empty).then(|| nodes(tokens)).map(|calls| quote!({ #calls }));
        let rest =
            rest.map(|calls| quote!({ { let mut #markup = ::yew::Markup::new(); #calls #markup.finish() } } </#name>));
        return quote!(#markup.child(::yew::full_html! { <#(#start)*> #rest }););
    }
    let tag = if first == ">" || first == "key" { String::new() } else { name(tokens) };
    let mut attributes = Vec::new();
    while let Some(token) = tokens.peek().filter(|token| !is(token, ">") && !is(token, "/")) {
        let name = braced(token).map_or_else(|| name(tokens), |shorthand| shorthand.to_string());
        take(tokens, "=");
        attributes.extend(tokens.next().map(|value| (name, value)));
    }
    let is_empty = take(tokens, "/");
    take(tokens, ">");
    let (opening, children) = (opening(&tag, attributes), if is_empty { TokenStream::new() } else { nodes(tokens) });
    quote!(#opening #children #markup.close();)
}

fn opening(tag: &str, given: Vec<(String, TokenTree)>) -> TokenStream {
    let markup = markup();
    let (mut names, mut literals, mut setters, mut others) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (name, value) in given {
        let (is_literal, value) = (matches!(value, TokenTree::Literal(_)), expression(value));
        match (name.as_str(), tag) {
            ("key", _) => others.push(quote!(#markup.key(#value);)),
            ("ref", _) => others.push(quote!(#markup.node_ref(#value);)),
            ("value", "input" | "textarea") => others.push(quote!(#markup.value(#value);)),
            ("checked", "input") => others.push(quote!(#markup.checked(#value);)),
            (event, _) if event.starts_with("on") => {
                let event = Ident::new(event, Span::call_site());
                others.push(quote!(#markup.listener(::yew::html::#event::Wrapper::__macro_new(#value));));
            }
            (other, _) => {
                setters.push(match other {
                    _ if is_literal => quote!(#markup.attribute(#value);),
                    "class" => quote!(#markup.class(#value);),
                    _ if FLAGS.contains(&other) => quote!(#markup.flag(#value);),
                    _ => quote!(#markup.attribute(#value);),
                });
                literals.extend(is_literal.then_some(value));
                names.push(name);
            }
        }
    }
    let tag = if tag.is_empty() {
        quote!(None)
    } else if literals.len() == names.len() {
        setters.clear();
        quote!(Some(&::yew::Tag::Fixed(#tag, &[#((#names, ::yew::virtual_dom::AttributeOrProperty::Static(#literals))),*])))
    } else {
        quote!(Some(&::yew::Tag::Varying(#tag, &[#(#names),*])))
    };
    quote!(#markup.open(const { #tag }); #(#others)* #(#setters)*)
}
