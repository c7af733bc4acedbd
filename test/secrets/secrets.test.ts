import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { secretsOfEnvironment } from "../../src/secrets/environment.ts";
import { findAllCredentials, mayHoldCredential } from "../../src/secrets/further-patterns.ts";
import { Secrets } from "../../src/secrets/secrets.ts";

function scrub(text, ...known) {
  const secrets = new Secrets();
  for (const secret of known) secrets.add(secret);
  return secrets.scrub(text);
}

describe("a known secret", () => {
  const secret = 'p@ss "w<o>rd"/é&~?';
  it.each([
    ["itself", secret],
    ["JSON", 'p@ss \\"w<o>rd\\"/é&~?'],
    ["Go's JSON", 'p@ss \\"w\\u003co\\u003erd\\"/é\\u0026~?'],
    ["a URL", "p%40ss%20%22w%3Co%3Erd%22%2F%C3%A9%26~%3F"],
    ["a query", "p%40ss+%22w%3Co%3Erd%22%2F%C3%A9%26~%3F"],
    ["XML", "p@ss &quot;w&lt;o&gt;rd&quot;/é&amp;~?"],
    ["Go's bytes", 'p@ss \\"w<o>rd\\"/\\xc3\\xa9&~?'],
    ["hex", Buffer.from(secret).toString("hex")],
    ["Base64", Buffer.from(secret).toString("base64")],
    ["URL-safe Base64", Buffer.from(secret).toString("base64url")],
  ])("is hidden as %s", (_name, form) => {
    expect(scrub(`a ${form} b`, secret)).toBe("a (sensitive) b");
  });

  // The first four are as `yamlencode` writes them.
  it.each([
    ["broken at a space", "correct horse staple", "correct\n    horse staple"],
    ["broken between two spaces", "two  spaces here", "two\n    \\ spaces here"],
    ["with an emoji", "Jf5kVz64qa😀", "Jf5kVz64qa\\U0001F600"],
    ["with control characters", "é😀 Hm3t\x1b\u2028\x01x", "é\\U0001F600\n    Hm3t\\e\\L\\x01x"],
    ["continued by a backslash", 'say "Zq7x" now', 'say \\"Zq7x\\"\\\n    \\ now'],
    ["in single quotes", "it's a \\new word", "it''s a\r\n    \\new word"],
    ["of eight characters", "Qq1z Ww2", "Qq1z\n    Ww2"],
    ["inside JSON", "Jf5k😀 Vz64", "Jf5k\\\\U0001F600\\n    Vz64"],
    ["in a block of short lines", "Zq7x\nKv01\nwp", "Zq7x\n    Kv01\n    wp"],
  ])("is hidden in YAML %s", (_name, known, form) => {
    expect(scrub(`a:\n  b: "x\\t ${form} y"\n`, known)).toBe('a:\n  b: "x\\t (sensitive) y"\n');
  });

  it("is hidden in every style and width of YAML", () => {
    const gap = fc.constantFrom(" ", "  ", "\n", "\t", " é ", '"', "' ", "\\ ", "\x1b", "😀 ");
    const style = fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE", "BLOCK_FOLDED");
    fc.assert(
      fc.property(gap, gap, style, fc.nat(30), (first, second, defaultStringType, indent) => {
        const known = `Zq7x${first}Kv01${second}Hm3t`;
        const options = { defaultStringType, lineWidth: 20, minContentWidth: 0 };
        const text = stringify({ a: { b: `${"x".repeat(indent)} ${known} end` } }, options);
        expect(scrub(text, known)).not.toMatch(/Zq7x|Kv01|Hm3t/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    ["a short one's letters", "a b c d", "a b\nc d"],
    ["an everyday word that ends in a newline", "postgres\n", "image: postgres:15\n"],
    ["its words as one", "my application", "name: myapplication\n"],
    ["some of its words", "correct horse staple", "correct\n  horse\n  shoe"],
  ])("does not hide %s across lines", (_name, known, text) => {
    expect(scrub(text, known)).toBe(text);
  });

  it("is hidden at any offset inside Base64", () => {
    const secrets = fc.stringMatching(/^[a-z]\d[!-~]{6,30}$/);
    fc.assert(
      fc.property(fc.string(), secrets, fc.string(), (before, secret, after) => {
        expect(scrub(Buffer.from(before + secret + after).toString("base64"), secret)).toBe(
          "(sensitive)",
        );
      }),
      { seed: 1 },
    );
  });

  it.each([
    [
      "with another that overlaps it",
      "abcdefgh1234wxyz",
      ["abcdefgh1234", "1234wxyz"],
      "(sensitive)",
    ],
    ["when long", `a ${"x1".repeat(200)}y b`, [`${"x1".repeat(200)}y`], "a (sensitive) b"],
    [
      "when long, and overlapping itself",
      `<${"x1".repeat(301)}>`,
      ["x1".repeat(200)],
      "<(sensitive)>",
    ],
    ["inside a longer one", "abcdefgh-and-more", ["abcdefgh", "abcdefgh-and-more"], "(sensitive)"],
    ["in another case", "s3cretvalue", ["S3cretValue"], "(sensitive)"],
    ["decoded", "use swordfish9", ["c3dvcmRmaXNoOQ=="], "use (sensitive)"],
    ["without its final newline", "[swordfish9]", ["swordfish9\n"], "[(sensitive)]"],
    [
      "as a word only, when short",
      "pin 4821 in i-0a48210",
      ["4821"],
      "pin (sensitive) in i-0a48210",
    ],
    ["after an escape, when short", "a\\nk3y9 %3Dk3y9", ["k3y9"], "a\\n(sensitive) %3D(sensitive)"],
    [
      "nowhere, when it is an everyday value",
      "true 1 prod",
      ["true", "1", "prod", ""],
      "true 1 prod",
    ],
  ])("is hidden %s", (_name, text, known, expected) => {
    expect(scrub(text, ...known)).toBe(expected);
  });
});

describe("an unknown secret", () => {
  it.each([
    ["postgres://app:hunter22@db/x", "postgres://app:(sensitive)@db/x"],
    ["postgres://u:p@ss99@h/db", "postgres://u:(sensitive)@h/db"],
    ["export DB_PASSWORD=Xy7,kQ9;z\nrun", "export DB_PASSWORD=(sensitive)\nrun"],
    ["password: correct horse battery", "password: (sensitive)"],
    ['API_TOKEN="(Zk39"', 'API_TOKEN="(sensitive)"'],
    [
      "- name: DB_PASSWORD\n  value: hunter22\n- name: A\n  value: b",
      "- name: DB_PASSWORD\n  value: (sensitive)\n- name: A\n  value: b",
    ],
    [
      "a:\n  password: |\n    hunter22\n    more\n  b: c",
      "a:\n  password: |\n    (sensitive)\n  b: c",
    ],
    [Buffer.from("#!/bin/sh\nexport DB_PASSWORD=hunter22\n").toString("base64"), "(sensitive)"],
    ["Server=db;Password=hunter22;Port=1", "Server=db;Password=(sensitive);Port=1"],
    ["run --api-key=hunter22 --fast", "run --api-key=(sensitive) --fast"],
    ["login --password hunter22 -q", "login --password (sensitive) -q"],
    ["https://x/c?sv=1&sig=Zq7xK2mVw9LpHb4n%3D&a=b", "https://x/c?sv=1&sig=(sensitive)&a=b"],
    ["https://x/k?X-Amz-Signature=0a1b2c3d4e5f6a7b", "https://x/k?X-Amz-Signature=(sensitive)"],
    ["app:hunter22@tcp(db:3306)/x", "app:(sensitive)@tcp(db:3306)/x"],
    ["<password>hunter22</password>", "<password>(sensitive)</password>"],
    ["CREATE USER a PASSWORD 'hunter22';", "CREATE USER a PASSWORD '(sensitive)';"],
    ["db:\n  password: hunter22\n", "db:\n  password: (sensitive)\n"],
    ['body {"client_secret": "hunter22"}', 'body {"client_secret": "(sensitive)"}'],
    ["https://x/y?token=hunter22&a=b", "https://x/y?token=(sensitive)&a=b"],
    [`use ghp_${"a".repeat(36)}.`, "use (sensitive)."],
    [
      "-----BEGIN EC PRIVATE KEY-----\nabc\n-----END EC PRIVATE KEY-----\nrest",
      "(sensitive)\nrest",
    ],
  ])("is hidden in %j", (text, expected) => {
    expect(scrub(text)).toBe(expected);
  });

  it.each([
    "invalid token: expired",
    "PASSWORD=$FROM_VAULT",
    "https://host:8443/a@b",
    "key=value",
    "the --token option is required",
    'login --password "$PASS1" --password-stdin registry1',
    "list --next-token abcdef12",
    "https://x/?sig=v4",
    "app@tcp(db:3306)/x",
    "<username>hunter22</username><password>${env.PASS}</password>",
    "arn:aws:secretsmanager:r:1:secret:name",
  ])("is not seen in %j", (text) => {
    expect(scrub(text)).toBe(text);
  });
});

describe("the job's environment", () => {
  it.each([
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "ARM_CLIENT_SECRET",
    "INPUT_GITHUB-TOKEN",
    "PGPASSWORD",
    "GH_TOKEN_ADMIN",
    "SECRET_KEY_PROD",
    "TF_VAR_db_password_reports",
    "TF_TOKEN_app_terraform_io",
    "TF_VAR_db_password",
    "DD_API_KEY",
    "SLACK_WEBHOOK_URL",
  ])("holds a secret in %s", (name) => {
    expect(secretsOfEnvironment({ [name]: "some-value-1" }).scrub("x some-value-1")).toBe(
      "x (sensitive)",
    );
  });

  it.each([
    "PWD",
    "AWS_REGION",
    "INPUT_COMMENT-KEY",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "SSH_AUTH_SOCK",
    "TF_VAR_ssh_public_key",
  ])("holds none in %s", (name) => {
    expect(secretsOfEnvironment({ [name]: "some-value-1" }).scrub("x some-value-1")).toBe(
      "x some-value-1",
    );
  });
});

it("passes over only those words in which no shape would be found", () => {
  const base64 = Buffer.from("password=Zq7xKv01wp\nx").toString("base64");
  const piece = fc.constantFrom(
    ..."password token key Zq7xKv01wpHm3tRb82cyWd9sLp43ngJf5k : :// / . - -- * _ = @ ? sig".split(
      " ",
    ),
    ..."ghp_ glpat- xoxb- sk_live_ H4sI .atlasv1. hooks.slack.com/services/ @tcp( mysql -p".split(
      " ",
    ),
    base64,
    " ",
  );
  let passedOver = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const text = pieces.join("");
      if (mayHoldCredential(text)) return;
      passedOver++;
      expect(findAllCredentials(text)).toEqual([]);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(passedOver).toBeGreaterThan(300);
});
