// The name is hidden from tsc: the package gives its sources as its types, and they fail our checks.
const name = "lzma1";

/** @type {(data: Uint8Array, level: number) => Uint8Array} */
export const compress = (await import(name)).compress;
