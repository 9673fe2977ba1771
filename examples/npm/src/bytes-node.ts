import { readFile } from "node:fs/promises";
import { bytesAt as fetchBytes } from "./bytes-web.js";

/** Reads a module from a file, or from the web. */
export function bytesAt(url: string | URL, packageFile?: string): Promise<BufferSource> {
  if (/^(https?|data|blob):/.test(String(url))) return fetchBytes(url, packageFile);
  return readFile(String(url).startsWith("file:") ? new URL(url) : url);
}
