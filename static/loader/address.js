// Mends the address as mail and chat leave it, before anything reads it.

/** What a sentence, a bracket or a quotation puts after a link. */
const PUNCTUATION = /(?:[.,;:!?*)\]>'"]|%(?:20|22|27|29|3E|5D|E2%80%9[9CD]))+$/i;

/** These values may end in such a mark of their own. */
const ENDS_IN_FREE_TEXT = /[?&](?:\d+\.)?(?:title|data|rows|cols|move)=[^&]*$/;

/** @returns {void} */
export function mendAddress() {
  const [, fragment = "", strayQuery = ""] = /^([^?&]*)[?&]?(.*)$/.exec(location.hash) ?? [];
  // A tracker adds its parameters after a second question mark.
  const pairs = [location.search.slice(1), strayQuery].filter(Boolean).join("&").replace(/&(amp;)+|\?(?=utm_)/gi, "&");
  const isAtEnd = (strayQuery || !fragment) && !ENDS_IN_FREE_TEXT.test(`?${pairs}`);
  const search = pairs && `?${isAtEnd ? pairs.replace(PUNCTUATION, "") : pairs}`;
  const hash = fragment.replace(PUNCTUATION, "").toLowerCase();
  if (search === location.search && hash === location.hash) return;
  const address = location.pathname + search + hash;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    location.replace(address);
  }
}

mendAddress();
