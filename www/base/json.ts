export type Untrusted = Partial<Record<string, unknown>>;

/** The members of a JSON text. One that cannot be read has none. */
export function parseJson(text: string): Untrusted {
  try {
    return Object(JSON.parse(text.trim()));
  } catch {
    return {};
  }
}
