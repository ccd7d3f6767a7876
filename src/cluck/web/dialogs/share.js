import { complain, toast } from "../lib/announce.js";
import { backend, request } from "../lib/backend.js";
import { copy } from "../lib/clipboard.js";
import { button, choice, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { lacks } from "../lib/games.js";
import { isLocal, site } from "../lib/links.js";
import { t } from "../lib/text.js";

/** @param {string} path @returns {Promise<string[]>} */
async function linksTo(path) {
  if (lacks("devices")) return [new URL(backend.address(path), document.baseURI).href];
  return (await (await request(`${path}/info`)).json()).links;
}

/** Show a link that works on other devices. The server knows their way in, where this page may be on
 * `localhost`. `label` and `about` are keys of texts.
 * @param {{path: string, fragment?: string, qr?: (link: number) => Promise<Blob>, label: string, about: string}} what
 * `qr` draws the link that has this place among the server's. */
export async function openShare({ path, fragment = "", qr, label, about }) {
  /** @type {string[]} */
  let links = [];
  /** @type {string[]} */
  let pictures = [];
  let chosen = 0;
  /** @type {HTMLInputElement} */
  let input;
  const ref = (/** @type {HTMLInputElement} */ element) => {
    input = element;
  };
  const onclick = () => {
    if (copy(input.value)) return toast(t("table.invite.copied"));
    input.select();
    toast(t("table.share.by_hand"));
  };
  const onchange = (/** @type {number} */ value) => {
    chosen = value;
    dialog.refresh();
  };
  const body = () => [
    qr && h("img", { class: "qr", src: pictures[chosen], alt: t(label) }),
    field(t(label), { readonly: true, value: links[chosen] + fragment, onfocus: () => input.select(), ref }),
    button({ icon: "link", label: t("table.invite.copy"), kind: "primary", onclick }),
    h("p", {}, t(isLocal(links[chosen]) && !lacks("devices") ? "table.trouble.local" : about)),
    links.length > 1 &&
      choice({
        name: "address",
        label: t("table.trouble.address"),
        options: links.map((link, value) => ({ value, label: site(link.slice(0, -path.length)) })),
        value: chosen,
        onchange,
      }),
  ];
  const dialog = openDialog(
    () => t("table.share"),
    () => (links.length ? body() : h("p", {}, t("table.connecting"))),
    () => pictures.forEach(URL.revokeObjectURL),
  );
  try {
    const found = await linksTo(path);
    if (qr) pictures = await Promise.all(found.map((_, link) => qr(link).then(URL.createObjectURL)));
    links = found;
    dialog.refresh();
  } catch (error) {
    dialog.close();
    complain(error);
  }
}
