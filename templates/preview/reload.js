// Reloads the page when `esep serve` has built another.
"use strict";

{
  const { version, path } = document.currentScript?.dataset ?? {};

  const watch = async () => {
    // While the server is down there is nothing newer to show.
    const current = await fetch(`/${path}`).then((reply) => reply.text(), () => version);
    if (current === version) setTimeout(watch, 250);
    else location.reload();
  };
  watch();
}
