// Language, theme and sound: each device's own.
import { complain } from "../lib/announce.js";
import { choice, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { recall, remember } from "../lib/storage.js";
import { LANGUAGES, language, loadTexts, t } from "../lib/text.js";

/** Gives the `onchange` for one preference. @param {string} name */
const setter = (name) => async (/** @type {unknown} */ value) => {
  remember(name, value);
  if (name === "language") await loadTexts().catch(complain);
  dispatchEvent(new Event("preferences"));
};

export function languageOptions() {
  return Object.entries(LANGUAGES).map(([code, name]) => ({ value: code, label: name, lang: code }));
}

export function preferences() {
  const sound = recall("sound", true);
  const themes = [
    { value: "", label: t("table.theme.auto"), icon: "phone" },
    { value: "light", label: t("table.theme.light"), icon: "sun" },
    { value: "dark", label: t("table.theme.dark"), icon: "moon" },
  ];
  return [
    toggle({
      icon: sound ? "sound_on" : "sound_off",
      label: t("table.sound"),
      checked: sound,
      onchange: setter("sound"),
    }),
    "vibrate" in navigator &&
      toggle({
        icon: "phone",
        label: t("table.vibration"),
        checked: recall("vibration", true),
        onchange: setter("vibration"),
      }),
    choice({
      name: "theme",
      label: t("table.theme"),
      options: themes,
      value: recall("theme", ""),
      onchange: setter("theme"),
    }),
    choice({
      name: "language",
      label: t("table.language"),
      options: languageOptions(),
      value: language(),
      onchange: setter("language"),
    }),
  ];
}

export const openPreferences = () => openDialog(() => t("table.preferences"), preferences);
