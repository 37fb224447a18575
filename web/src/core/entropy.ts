/** 64 random bits. The core has no randomness of its own to make a fresh seed from. */
export function entropy(): bigint {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return new DataView(bytes.buffer).getBigUint64(0);
}
