// Fetches a library, in the worker that needs it.

const FOLDER = new URL("../../../../on_demand/", import.meta.url).href;

/** @param {string} name @returns {Promise<any>} */
export const importLibrary = (name) => import(`${FOLDER}${name}.js`);

/** They are gzipped by the build, since a plain file server compresses nothing. @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(`${FOLDER}${name}.bin`);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const plain = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}
