// Mends the address as mail and chat leave it, before anything reads it.

/** What a sentence, a bracket or a quotation puts after a link. */
const PUNCTUATION = /(?:[.,;:!?*)\]>'"]|%(?:20|22|27|29|3E|5D|E2%80%(?:8B|9[9CD]|A6)))+$/i;

/** These values may end in such a mark of their own. */
const ENDS_IN_FREE_TEXT = /[?&](?:\d+\.)?(?:title|data|rows|cols|move)=[^&]*$/;

/** @returns {void} */
export function mendAddress() {
  // A query that was encoded whole has no equals sign.
  const query = location.search.includes("=") ? location.search : location.search.replace(/%3D/gi, "=").replace(/%26/g, "&");
  const tail = (query + location.hash).replace(/&(?:(?:amp|#0?38)(?:;|%3B))+/gi, "&");
  const [, ownQuery = "", fragment = "", strayQuery = ""] = /^\??([^#]*)([^?&]*)[?&]?(.*)$/.exec(tail) ?? [];
  // A tracker adds its parameters after a second question mark.
  const pairs = [ownQuery, strayQuery].filter(Boolean).join("&").replace(/\?(?=utm_)/gi, "&");
  const isAtEnd = (strayQuery || !fragment) && !ENDS_IN_FREE_TEXT.test(`?${pairs}`);
  const search = pairs && `?${isAtEnd ? pairs.replace(PUNCTUATION, "") : pairs}`;
  const hash = fragment.replace(PUNCTUATION, "").replace(/\/$/, "").toLowerCase();
  if (search === location.search && hash === location.hash) return;
  const address = location.pathname + search + hash;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    location.replace(address);
  }
}

mendAddress();
