import { readFile } from "node:fs/promises";

export function bytesAt(url: URL): Promise<BufferSource> {
  return readFile(url);
}
