// A link that holds a whole adventure or run: `#level=DATA`, where DATA is the text in UTF-8,
// raw-deflated, in base64url. A browser sends no server the part after the `#`.

export type LinkKind = "level" | "run";

export interface Link {
  kind: LinkKind;
  data: string;
}

const MEGABYTE = 1024 * 1024;

/** A run may hold an adventure, beside its commands. */
const MOST_MEGABYTES: Record<LinkKind, number> = { level: 1, run: 4 };

/** Deflate packs at most a thousand to one, so no piece inflates far past the limit. */
const PIECE_BYTES = 1024;

const DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";

export async function linkTo(address: string, kind: LinkKind, text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${address}#${kind}=${data}`;
}

/** `hash` starts with its `#`. */
export function linkIn(hash: string): Link | undefined {
  const [, kind, data = ""] = /^#(level|run)(?:=(.*))?$/s.exec(hash) ?? [];
  return kind ? { kind: kind as LinkKind, data } : undefined;
}

/** A mail may break the line, and a chat may take in the punctuation that follows. */
function piecesOf(data: string): ReadableStream<BufferSource> {
  const base64url = decodeURIComponent(data).replace(/[^\w+/-]{1,8}$/, "");
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      const piece = binary.slice(start, start + PIECE_BYTES);
      start += PIECE_BYTES;
      if (piece) stream.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
      else stream.close();
    },
  });
}

/** Undefined if there are more bytes than `most`. */
async function inflate(data: string, most: number): Promise<string | undefined> {
  const reader = piecesOf(data).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > most) return void (await reader.cancel());
    text += decoder.decode(read.value, { stream: true });
  }
  return text + decoder.decode();
}

/** Rejects with a sentence for whoever opened the link. */
export async function textOf({ kind, data }: Link): Promise<string> {
  const most = MOST_MEGABYTES[kind];
  const text = await inflate(data, most * MEGABYTE).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (text !== undefined) return text;
  const what = kind === "level" ? "an adventure" : "a run";
  throw new Error(`This link holds too much: ${what} may be at most ${most} MB.`);
}
