/** Where progress goes. Each implementation scrubs known secrets and keeps the text inert. */
export interface Log {
  info(text: string): void;
  warn(text: string): void;
  /** One line that the next replaces, in a terminal. "" clears it. */
  status?(text: string): void;
  /** Groups do not nest. */
  group<T>(title: string, work: () => Promise<T>): Promise<T>;
}
