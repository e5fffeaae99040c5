import { api } from "./api.js";
import { failureNotice, waiting } from "./widgets.js";

/**
 * The latest answer to a GET. The last good one stays while another is fetched, and if that fails.
 * @template T
 */
export class Resource {
  /** @type {T | undefined} */
  value;
  /** @type {unknown} */
  error;
  #path;
  #token;
  #onChange;
  #requests = 0;

  /**
   * @param {string} path
   * @param {string | undefined} token
   * @param {() => void} onChange
   */
  constructor(path, token, onChange) {
    this.#path = path;
    this.#token = token;
    this.#onChange = onChange;
    this.refresh();
  }

  refresh = async () => {
    const request = ++this.#requests;
    const answer = await api(this.#path, { token: this.#token }).then(
      (value) => ({ value, error: undefined }),
      (error) => ({ error }),
    );
    if (request !== this.#requests) return;
    Object.assign(this, answer);
    this.#onChange();
  };

  /** @param {(value: T) => unknown} draw called once there is an answer */
  view(draw) {
    if (this.value) return draw(this.value);
    return this.error ? failureNotice(this.error, this.refresh) : waiting();
  }
}
