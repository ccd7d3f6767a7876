// What a version is called, unless it is given a name.
/** @import { Draft } from "../drafts.js" */
import { t } from "../../lib/text.js";

/** "Version 3", for a draft that has two. @param {Draft} draft */
export function nextVersionName({ versions }) {
  const taken = versions.map(({ name }) => name);
  for (let number = versions.length + 1; ; number++) {
    const name = t("workshop.version.numbered", { number });
    if (!taken.includes(name)) return name;
  }
}
