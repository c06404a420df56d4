import shell from "build:shell";
import css from "build:styles";
import { listenToControls } from "./controls";
import { setMarkup } from "./dom";
import { listenToKeys } from "./keys";
import type * as published from "./plansift";
import { fromURL, source } from "./sources";
import { listenToTransfers } from "./transfers";
import { Viewer } from "./viewer";
import { warmUp } from "./warmup";

/** How long a removed element keeps its report in the engine, in case it is only being moved. */
const releaseAfterMs = 5000;

const styles = new CSSStyleSheet();
styles.replaceSync(css);

export class PlanSiftElement extends HTMLElement implements published.PlanSiftElement {
  static readonly observedAttributes = ["src", "rules"];

  readonly #viewer: Viewer;
  readonly #visibility = new IntersectionObserver((changes) => {
    if (changes.some(({ isIntersecting }) => isIntersecting)) this.#start();
  });
  readonly #unfetched = new Set<string>(); // attributes whose files are still to be loaded
  #connection: AbortController | undefined;
  #releaseTimer = 0;
  #started = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    setMarkup(root, shell);
    this.#viewer = new Viewer(root, (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
    listenToControls(this.#viewer);
  }

  connectedCallback(): void {
    clearTimeout(this.#releaseTimer);
    const { signal } = (this.#connection = new AbortController());
    const wholePage = this.hasAttribute("page");
    this.#viewer.list.connect(signal);
    listenToKeys(this.#viewer, wholePage ? document : this, signal);
    listenToTransfers(this.#viewer, wholePage, signal);
    if (wholePage) this.#takePage();
    else if (!this.#started) this.#visibility.observe(this);
    this.#fetchSoon();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#visibility.disconnect();
    this.#releaseTimer = setTimeout(() => { this.#viewer.release(); }, releaseAfterMs);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    this.#unfetched.add(name);
    this.#fetchSoon();
  }

  load(input: string | Blob | (string | Blob)[]): Promise<void> {
    const plans = [input].flat().map((data) => source(data, data instanceof File ? data.name : "plan"));
    this.#unfetched.delete("src");
    this.#start();
    return this.#viewer.add(() => plans);
  }

  #takePage(): void {
    const theme = new URLSearchParams(location.search).get("theme");
    if (theme === "light" || theme === "dark") this.setAttribute("theme", (document.documentElement.style.colorScheme = theme));
    this.#start();
  }

  #start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#visibility.disconnect();
    warmUp().then(() => { this.#viewer.emit("plansift:ready"); }, this.#viewer.fail);
  }

  /** Waits for the other attributes that are being set, so that `src` and `rules` load as one input. */
  #fetchSoon(): void {
    queueMicrotask(() => {
      if (!this.isConnected) return;
      if (this.#unfetched.delete("rules")) this.#fetchRules();
      const src = this.#unfetched.delete("src") && this.getAttribute("src");
      if (!src) return;
      this.#start();
      void this.#viewer.add(async (signal) => [await fromURL(src, false, signal)]);
    });
  }

  #fetchRules(): void {
    const url = this.getAttribute("rules");
    this.#viewer.setHostRules(url ? fromURL(url, true, null) : undefined);
  }
}

if (!customElements.get("plan-sift")) customElements.define("plan-sift", PlanSiftElement);
