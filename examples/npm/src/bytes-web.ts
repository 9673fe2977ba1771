export async function bytesAt(url: URL): Promise<BufferSource> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} can't be fetched: ${response.status}`);
  return response.arrayBuffer();
}
