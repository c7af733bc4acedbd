export interface WorkflowCommand {
  name: string;
  properties: Record<string, string>;
  message: string;
}

const KNOWN = new Set([
  "add-mask",
  "add-matcher",
  "add-path",
  "debug",
  "echo",
  "endgroup",
  "error",
  "group",
  "notice",
  "remove-matcher",
  "save-state",
  "set-env",
  "set-output",
  "stop-commands",
  "warning",
]);

// The runner takes the first form after any white space, and the older one anywhere in a line.
const FORMS = [
  { pattern: /^\s*::(.*?)::(.*)$/s, separator: "," },
  { pattern: /##\[(.*?)\](.*)$/s, separator: ";" },
];

/** Returns a reader for successive log lines, which gives the command that each would run. */
export function commandReader() {
  let resumeToken: string | undefined;

  return (line: string): WorkflowCommand | undefined => {
    for (const { pattern, separator } of FORMS) {
      const [, head, message = ""] = pattern.exec(line) ?? [];
      if (head === undefined) continue;
      const [word = "", ...rest] = head.split(" ");
      const name = word.toLowerCase();
      if (name === resumeToken) {
        resumeToken = undefined;
        return undefined;
      }
      if (!KNOWN.has(name)) continue;
      if (resumeToken !== undefined) return undefined;
      if (name === "stop-commands") resumeToken = message.toLowerCase();
      return { name, properties: properties(rest.join(" "), separator), message: decode(message) };
    }
    return undefined;
  };
}

function properties(text: string, separator: string) {
  const pairs = text.split(separator).flatMap((pair) => {
    const [, name, value = ""] = /^\s*([^=]+)=(.*)$/s.exec(pair) ?? [];
    return name ? [[name, decode(value, /%(0D|0A|3A|2C|25)/g)]] : [];
  });
  return Object.fromEntries(pairs);
}

function decode(text: string, escapes = /%(0D|0A|25)/g) {
  return text.replace(escapes, (escaped) => decodeURIComponent(escaped));
}
