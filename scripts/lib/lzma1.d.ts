// The package gives its sources as its types, and they do not pass our checks.
declare module "lzma1" {
  export function compress(data: Uint8Array, level: number): Uint8Array;
}
