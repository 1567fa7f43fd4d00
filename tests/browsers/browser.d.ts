/** As much of a browser as a game needs. Each driver's library has its own words for these. */
export interface Browser {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. It takes only `text` with it from this side. */
  run<T>(script: (text?: string) => T, text?: string): Promise<T>;
  click(selector: string): Promise<unknown>;
  /** Sets the size of the page, without the window around it. */
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}
