// A quick tunnel carries 200 requests at a time and refuses the rest, so a class that opens its link together loses
// some of the page's files. The server puts this script first in a visitor's page. It loads the page again, after a
// wait that differs from one device to the next.
{
  const SHORTEST_WAIT_MS = 1000;
  const SPREAD_MS = 4000;

  /** @param {Event} event */
  const reloadSoon = ({ target }) => {
    const isOwnFile = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
    if (isOwnFile) setTimeout(() => location.reload(), SHORTEST_WAIT_MS + Math.random() * SPREAD_MS);
  };

  addEventListener("error", reloadSoon, true);
  addEventListener("started", () => removeEventListener("error", reloadSoon, true));
}
