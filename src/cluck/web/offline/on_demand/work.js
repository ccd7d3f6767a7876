// The site's work that needs a large library. tools/site/on_demand.py ships those, and each is fetched only when it
// is first needed. The offline copy keeps it from then on.
//
//   typesetter_worker.js   makes a kit, for hosting/browser/printing.py
//   heif_worker.js         opens a photo that the browser cannot
//   fetching.js            how either gets its libraries
import { Refused } from "../../lib/backend.js";
import { MOST_PHOTO_PIXELS, shrink } from "../../lib/photo.js";

/** The worker ends with its job, which gives its memory back. It answers null if it could not fetch its libraries.
 * @param {string} script @param {unknown} job @returns {Promise<any>} */
function inWorker(script, job) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  const answer = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });
  worker.postMessage(job);
  return answer.finally(() => worker.terminate());
}

/** @param {string} order As JSON. @returns {Promise<Uint8Array | null>} The answer, as JSON. */
export const typeset = (order) => inWorker("typesetter_worker.js", order);

/** The picture's text. Throws as `request` does. @param {Blob} file */
export async function shrinkHeif(file) {
  const answer = await inWorker("heif_worker.js", { file, mostPixels: MOST_PHOTO_PIXELS });
  if (!answer?.photo) throw new Refused({ code: answer?.refusal ?? "no_download" });
  return shrink(await createImageBitmap(answer.photo));
}
