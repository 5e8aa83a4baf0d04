// The element's attributes as a URL's fragment: #position=nim(3%2C5%2C7)&reveal=none

/** Unlike a query string, a plus stays a plus, since it joins the games of a sum. */
export function readFragment(hash: string): Map<string, string> {
  // An ampersand starts a pair only before a name, so one that a rule holds may go unescaped.
  const pairs = hash.replace(/^#/, "").split(/&(?:amp;)?(?=[a-z-]+=|covered(?:&|$)|$)/i);
  const attributes = new Map<string, string>();
  for (const pair of pairs.filter((it) => it !== "")) {
    const [, name, value] = /^([a-z-]+)(?:=(.*))?$/is.exec(pair) ?? [pair, "position", pair];
    attributes.set(name?.toLowerCase() ?? "", decode(value ?? ""));
  }
  return attributes;
}

export function writeFragment(attributes: Iterable<readonly [string, string]>): string {
  // A lone surrogate cannot be encoded.
  const encode = (text: string) =>
    encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(text)));
  return `#${Array.from(attributes, ([name, value]) => `${name}=${encode(value)}`).join("&")}`;
}

/** A percent sign that starts no escape is the rule language's remainder, and stays. */
function decode(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
