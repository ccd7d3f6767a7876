// Copying to the clipboard, on a page that may have come over plain HTTP.

/** Copy a text, from a click. The clipboard API needs HTTPS, which a server at home does not have, and
 * Safari copies only what is selected. @param {string} text @returns {boolean} Whether it was copied. */
export function copy(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.className = "sr-only";
  // Nothing behind an open dialog can be selected.
  const parent = document.querySelector("dialog:last-of-type") ?? document.body;
  parent.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
