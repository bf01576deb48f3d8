// Browsers that registered their service worker at this address keep asking for it here.

/** @type {any} */ (self).importScripts("/service-worker.js");
