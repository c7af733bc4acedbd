import { readdirSync } from "node:fs";

export function isConfigFile(name: string): boolean {
  return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/.test(name);
}

export function configFilesIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && isConfigFile(entry.name))
    .map(({ name }) => name)
    .sort();
}
