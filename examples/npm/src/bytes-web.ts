/** What Vite adds to `import.meta`. */
interface ViteMeta {
  env?: { DEV: boolean; BASE_URL: string };
}

/** Fetches a module. `packageFile` is its name in this package, if `url` is where the package expects it to be. */
export async function bytesAt(url: string | URL, packageFile?: string): Promise<BufferSource> {
  const response = await fetch(url);
  // A server of a single-page application answers with its page when a file is missing.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) return response.arrayBuffer();

  // Before version 8, Vite's development server moves a package's scripts away from its other files.
  const vite = (import.meta as ViteMeta).env;
  if (packageFile && vite?.DEV) {
    const request = `${vite.BASE_URL}@id/blunderdark/${packageFile}?import&url`;
    const found = (await import(/* @vite-ignore */ /* webpackIgnore: true */ request)) as { default: string };
    // Without its query, the URL is that of the file itself.
    return bytesAt(found.default.replace(/\?.*/, ""));
  }
  const why = response.ok ? "it is a web page" : response.status;
  throw new Error(`${String(url)} can't be fetched: ${why}. Say where the module is with setModuleSource.`);
}
