export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function locationOf({ file, line }: { file?: string; line?: number }): string | undefined {
  return file && line ? `${file}:${line}` : file;
}
