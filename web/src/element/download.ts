import { asError } from "../core/load.js";

async function read(address: string, mostBytes: number): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; reader && size <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Blob(chunks).arrayBuffer();
}

/**
 * As bytes, because only the core knows every encoding that a file may be in. It stops a little
 * past `mostBytes`, which is enough for the core to refuse the file.
 */
export async function download(address: string, mostBytes: number): Promise<ArrayBuffer> {
  try {
    return await read(address, mostBytes);
  } catch (cause) {
    throw new Error(`could not load ${address}: ${asError(cause).message}`, { cause });
  }
}
