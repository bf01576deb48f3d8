// Runs the modules that config/assets/joining.py has joined. It heads every joined file, and the first to
// come keeps the list for them all, so that a module which two files hold still runs once.

/** @type {any} */ (globalThis).korchmaModules ??= new (class {
  /** The address of `static/`. */
  root = "";
  /** @type {Map<string, {make: Function, exports?: object}>} */
  #modules = new Map();

  /** @param {string} path @param {Function} make */
  define(path, make) {
    if (!this.#modules.has(path)) this.#modules.set(path, { make });
  }

  /** As soon as the page has been read. @param {string[]} paths */
  start(paths) {
    const runAll = () => paths.map((path) => this.run(path));
    if (document.readyState !== "loading") runAll();
    else document.addEventListener("readystatechange", runAll, { once: true });
  }

  /** @param {string} path */
  run(path) {
    const module = this.#modules.get(path);
    if (!module) throw new Error(`${path} has not been joined`);
    module.exports ??= module.make(this.#seenFrom(path));
    return module.exports;
  }

  /** What stands for `import` and `import.meta` in that module. @param {string} path */
  #seenFrom(path) {
    const url = location.origin + this.root + path;
    const load = async (/** @type {string} */ relative) => {
      const { pathname } = new URL(relative, url);
      const wanted = pathname.slice(this.root.length);
      // The page's import map leads to the joined form of one that is not here.
      return this.#modules.has(wanted) ? this.run(wanted) : import(pathname);
    };
    return { url, link: this.run.bind(this), import: load };
  }
})();
