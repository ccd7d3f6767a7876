// The dialog that shows a link which works on other devices.
import { complain, toast } from "../lib/announce.js";
import { backend } from "../lib/backend.js";
import { copy } from "../lib/clipboard.js";
import { button, choice, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { addressToType, isLocal } from "../lib/links.js";
import { t } from "../lib/text.js";

/** `title`, `label` and `about` are keys of texts. `qr` draws the link that has this index among the server's.
 * @param {{path: string, fragment?: string, qr?: (link: number) => Promise<Blob>, label: string, about: string,
 *   title?: string, more?: import("../lib/dom.js").Child}} what */
export async function openShare({ path, fragment = "", qr, label, about, title = "table.share", more }) {
  /** @type {string[]} */
  let links = [];
  /** The addresses of their QR codes. @type {string[]} */
  let pictures = [];
  let chosen = 0;
  /** @type {HTMLInputElement} */
  let input;

  /** @param {HTMLInputElement} element */
  function keepInput(element) {
    input = element;
  }

  function copyLink() {
    if (copy(input.value)) return toast(t("table.invite.copied"));
    input.select();
    toast(t("table.share.by_hand"));
  }

  function otherAddresses() {
    const addresses = links.map((link) => addressToType(link.slice(0, -path.length)));
    return choice({
      name: "address",
      label: t("table.trouble.address"),
      options: addresses.map((address, index) => ({ value: index, label: address })),
      value: chosen,
      onchange(index) {
        chosen = index;
        dialog.refresh();
      },
    });
  }

  function body() {
    if (!links.length) return h("p", {}, t("table.connecting"));
    const link = links[chosen];
    const worksOnlyHere = isLocal(link);
    return [
      qr && h("img", { class: "qr", src: pictures[chosen], alt: t(label) }),
      field(t(label), {
        readonly: true,
        value: link + fragment,
        onfocus: () => input.select(),
        ref: keepInput,
      }),
      button({ icon: "link", label: t("table.invite.copy"), kind: "primary", onclick: copyLink }),
      h("p", {}, t(worksOnlyHere ? "table.trouble.local" : about)),
      links.length > 1 && otherAddresses(),
      more,
    ];
  }

  function freePictures() {
    for (const address of pictures) URL.revokeObjectURL(address);
  }

  const dialog = openDialog(() => t(title), body, freePictures);
  try {
    const found = await backend.linksTo(path);
    if (qr) {
      const images = await Promise.all(found.map((_, index) => qr(index)));
      pictures = images.map((image) => URL.createObjectURL(image));
    }
    links = found;
    dialog.refresh();
  } catch (error) {
    dialog.close();
    complain(error);
  }
}
