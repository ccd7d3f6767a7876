// A variant's title and its credit are each one line of text.

/** What Python refuses in them. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202d\u202e]/gu;

/** @param {string} typed */
export const oneLine = (typed) => typed.replace(UNSHOWABLE, " ");
