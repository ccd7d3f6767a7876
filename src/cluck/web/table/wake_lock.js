// A phone must not lock itself while its player waits for a turn.

/** Keep the screen on, until what this returns is called. Only a secure context has a wake lock. */
export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let wanted = true;

  async function take() {
    if (document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (!wanted) lock?.release();
  }

  // It lapses whenever the page is hidden.
  document.addEventListener("visibilitychange", take);
  take();
  return () => {
    wanted = false;
    lock?.release();
    document.removeEventListener("visibilitychange", take);
  };
}
