import { rootEntry } from "../../settings/root-entry.ts";
import { whyReserved } from "../../settings/variable-names.ts";
import { variableLooksSecret } from "../looks-secret.ts";
import type { ImportNotes } from "./notes.ts";
import type { ForeignProject, Placed } from "./project.ts";

export type DraftVariable = string | { from: string };

const REFERENCE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const ONLY_REFERENCE =
  /^\$(?:([A-Z_][A-Z\d_]*)|\{([A-Za-z_]\w*)\}|\{\{ *(?:secrets|vars|env)\.(\w+) *\}\})$/;
// What a shell or the other tool would fill in, and what Plumbline would.
const UNFILLED = /\$[A-Za-z_{(]|`|\{(?:environment|workspace|folder)\}/;
// Their values differ from run to run, and no job has them.
const OF_THE_TOOL =
  /^(?:(?:ATLANTIS|DIGGER|TERRATEAM|TFACTION|PULL|(?:BASE|HEAD)_(?:REPO|BRANCH))_\w+|HEAD_COMMIT|DIR|PLANFILE|SHOWFILE|PROJECT_NAME|USER_NAME|COMMENT_ARGS)$/;

/** With the variables filled in whose values the file tells, unless they are secret. */
export function filled(text: string, { env, builtIn }: ForeignProject): string {
  return text.replace(REFERENCE, (whole, bare?: string, braced?: string) => {
    const name = bare ?? braced ?? "";
    const value = env.get(name)?.value;
    if (value === undefined) return (Object.hasOwn(builtIn, name) && builtIn[name]) || whole;
    return value.length > 1000 || variableLooksSecret(name, value) ? whole : value;
  });
}

/** A name that is none may be a whole assignment. */
export function variableNamed(name: string): string {
  return /^[\w.-]{1,100}$/.test(name) ? `\`${name}\`` : "A variable";
}

export function isUnfilled(text: string): boolean {
  return UNFILLED.test(text);
}

/** Turns other tools' variables into those of `env`. */
export class VariableCarrier {
  readonly #notes: ImportNotes;
  /** For a variable's name, its secret values. Each needs a variable of its own in the job. */
  readonly #secrets = new Map<string, string[]>();

  constructor(notes: ImportNotes) {
    this.#notes = notes;
  }

  carry(name: string, given: Placed, project: ForeignProject): DraftVariable | undefined {
    const { place } = given;
    const leaveOut = (why: string): undefined => {
      this.#notes.leftOut(place, `${variableNamed(name)} is not set: ${why}.`);
      return undefined;
    };
    const refusal = whyRefused(name, "");
    if (refusal) return leaveOut(refusal);
    if (name.startsWith("TF_CLI_ARGS_"))
      return leaveOut("only the flags of a plan are carried over");

    const value = filled(given.value, project);
    const source = ONLY_REFERENCE.exec(value)?.slice(1).find(Boolean);
    const known = source === undefined ? undefined : project.env.get(source)?.value;
    if (
      source &&
      known !== undefined &&
      !ONLY_REFERENCE.test(known) &&
      variableLooksSecret(source, known)
    )
      return this.#secret(source, known, place);
    if (source) {
      const why = OF_THE_TOOL.test(source)
        ? "only the other tool sets it"
        : whyReserved(source, "take");
      if (why) return leaveOut(`it cannot be taken from \`${source}\`, since ${why}`);
      this.#notes.toFillIn(
        place,
        `Give Plumbline's step the variable \`${source}\`, under \`env\`.`,
      );
      return { from: source };
    }
    if (variableLooksSecret(name, value)) return this.#secret(name, value, place);
    if (isUnfilled(value))
      return leaveOut("its value is put together at run time. Set it in the workflow");
    const why = whyRefused(name, value);
    return why ? leaveOut(why) : value;
  }

  #secret(name: string, value: string, place: string): DraftVariable {
    const values = this.#secrets.get(name) ?? [];
    if (!values.includes(value)) this.#secrets.set(name, [...values, value]);
    const count = values.includes(value) ? values.indexOf(value) + 1 : values.length + 1;
    const stem = name
      .replace(/^TF_VAR_/, "")
      .replace(/\W/g, "_")
      .toUpperCase();
    const from = `SECRET_${stem}${count > 1 ? `_${count}` : ""}`;
    this.#notes.toFillIn(
      place,
      `The value of \`${name}\` looks secret, and is not copied. Keep it in a GitHub secret, and give that to Plumbline's step as \`${from}\`.`,
    );
    return { from };
  }
}

function whyRefused(name: string, value: string): string | undefined {
  if (name === "__proto__") return "it is not a variable's name";
  return rootEntry.safeParse({ dir: ".", env: { [name]: value } }).error?.issues[0]?.message;
}
