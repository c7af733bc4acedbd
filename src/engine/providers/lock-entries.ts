/** One `provider` block of a lock file, as the engines write it. */
export interface LockEntry {
  address: string;
  version: string;
  text: string;
}

const ENTRY = /^provider "([^"]+)" \{\s*version\s*=\s*"([^"]+)"[^}]*\}/gm;

export function lockEntries(lockFile: string): LockEntry[] {
  return [...lockFile.matchAll(ENTRY)].map(([text, address = "", version = ""]) => ({
    address,
    version,
    text,
  }));
}
