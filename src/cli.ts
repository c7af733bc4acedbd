#!/usr/bin/env node
// Commands are loaded when they run, so that --help and --version start quickly.
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };

const program = new Command("plumbline")
  .description("Says what a Terraform or OpenTofu change will do.")
  .version(manifest.version)
  .addHelpText("after", "\nExit codes: 0 pass, 1 error.")
  .configureOutput({
    // An unknown flag is quoted whole, and what follows its "=" may be a secret.
    outputError: (text, write) =>
      write(text.replace(/(option '[^=']*)=.*'/s, "$1'").replace(/(got \d+):.*/s, "$1.\n")),
  })
  .showHelpAfterError('Run "plumbline help COMMAND" for the flags.');

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The flags that were given, under the names that the action's inputs have too. */
function flagsOf(command: Command): Record<string, unknown> {
  return Object.fromEntries(
    command.options.map((option) => [
      option.name(),
      command.getOptionValue(option.attributeName()),
    ]),
  );
}

program
  .command("review")
  .description("plan a root and show what the plan will do")
  .argument("[dir]", "the root's folder (default: the current one)")
  .option("--plan <file>", "review a plan made elsewhere: JSON or saved; repeatable", collect)
  .option("--roots <glob>", "folders under dir to plan in its place; repeatable", collect)
  .option("--format <format>", "text (default), markdown or json")
  .option("--config <file>", "the config file (default: the nearest plumbline.yml)")
  .option("--engine <engine>", "auto (default), tofu or terraform")
  .option("--engine-version <version>", "a version, a constraint or latest; installed if need be")
  .option("--var-file <file>", "a file of variables; repeatable", collect)
  .option("--var <name=value>", "a variable; repeatable", collect)
  .option("--workspace <name>", "the workspace, which must exist")
  .option("--backend-config <name=value|file>", "a backend setting; repeatable", collect)
  .option("--plan-args <args>", "further arguments of the engine's plan")
  .action(async (dir: string | undefined, _flags: unknown, command: Command) => {
    const [{ runInTerminal }, { review }] = await Promise.all([
      import("./commands/terminal.ts"),
      import("./commands/review.ts"),
    ]);
    process.exitCode = await runInTerminal(review, {
      ...flagsOf(command),
      "working-directory": dir,
    });
  });

// A reader such as `head` may leave early. The verdict still decides the exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
