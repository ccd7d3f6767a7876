// What is kept beside a draft and is no part of its rules, such as a search's answers. Each attachment is stored under
// a name of its own and has its own format, so writing one neither touches the draft nor counts as a step of undo.
import { recall, remember, rememberedNames } from "../lib/storage.js";

/** @typedef {{name: string, format: number}} Attachment Which one. */

/** @param {string} draftId */
const prefixOf = (draftId) => `attached.${draftId}.`;

/** One of another format is passed over. @param {string} draftId @param {Attachment} attachment @returns {any} */
export function readAttachment(draftId, { name, format }) {
  /** @type {any} */
  const stored = recall(prefixOf(draftId) + name, {});
  return stored.format === format ? stored.value : undefined;
}

/** @param {string} draftId @param {Attachment} attachment @param {unknown} value */
export function writeAttachment(draftId, { name, format }, value) {
  remember(prefixOf(draftId) + name, { format, value });
}

/** @param {string} draftId */
function namesOf(draftId) {
  const prefix = prefixOf(draftId);
  const own = rememberedNames().filter((name) => name.startsWith(prefix));
  return own.map((name) => name.slice(prefix.length));
}

/** @param {string} fromId @param {string} toId */
export function copyAttachments(fromId, toId) {
  for (const name of namesOf(fromId)) remember(prefixOf(toId) + name, recall(prefixOf(fromId) + name, null));
}

/** @param {string} draftId */
export function forgetAttachments(draftId) {
  for (const name of namesOf(draftId)) remember(prefixOf(draftId) + name, null);
}
