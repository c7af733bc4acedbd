import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { uncheckedAwsProvider } from "../support/aws-provider.ts";
import { folderWith, writeFiles } from "../support/cli.ts";
import { scenario } from "../support/github/scenario.ts";
import { startMoto } from "../support/moto.ts";

const CODE = `terraform {
  backend "s3" {
    bucket         = "state"
    key            = "app.tfstate"
    use_lockfile   = true
    use_path_style = true
  }
}

provider "aws" {
  s3_use_path_style = true
  # With an account id, the provider would put it in front of the endpoint's host name.
  skip_requesting_account_id  = true
  skip_credentials_validation = true
}

resource "aws_security_group" "web" {
  name = "web"
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.0.0.0/8"]
  }
}

resource "aws_s3_bucket" "uploads" {
  bucket = "uploads"
}
`;

it("finds a port opened and a bucket deleted by hand, with no lock and no write", {
  timeout: 300_000,
}, async () => {
  const moto = await startMoto();
  onTestFinished(() => moto.close());
  const aws = async (service, method, path, body?) => {
    const authorization = `AWS4-HMAC-SHA256 Credential=test/20270101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=0`;
    const response = await fetch(`${moto.url}${path}`, {
      method,
      body,
      headers: { authorization },
    });
    expect(response.ok).toBe(true);
    return response.text();
  };
  await aws("s3", "PUT", "/state");
  const cwd = await folderWith();
  const provider = uncheckedAwsProvider(cwd);
  const env = { ...moto.env, ...provider.env };
  await writeFiles(cwd, { "main.tf": provider.needsInit ? CODE : CODE.split("provider")[0] });
  await execa("tofu", ["init"], { cwd, env });
  await writeFiles(cwd, { "main.tf": CODE });
  await execa("tofu", ["apply", "-auto-approve"], { cwd, env });
  // The engine's own apply shows what a lock and a write look like in this log.
  expect(moto.requests()).toEqual(
    expect.arrayContaining(["PUT /state/app.tfstate.tflock", "PUT /state/app.tfstate"]),
  );

  const ssh = {
    GroupName: "web",
    IpProtocol: "tcp",
    FromPort: "22",
    ToPort: "22",
    CidrIp: "0.0.0.0/0",
  };
  const GroupId = /"id": ?"(sg-\w+)"/.exec(await aws("s3", "GET", "/state/app.tfstate"))?.[1] ?? "";
  await aws(
    "ec2",
    "POST",
    "/",
    new URLSearchParams({
      Action: "AuthorizeSecurityGroupIngress",
      Version: "2016-11-15",
      GroupId,
      ...ssh,
    }),
  );
  await aws("s3", "DELETE", "/uploads");
  await aws("s3", "GET", "/state?list-type=2");

  const { github, runOnMain } = await scenario({ files: { "main.tf": CODE }, env });
  const before = moto.requests().length;
  const run = await runOnMain("schedule", {
    token: github.tokens.issue({ permissions: { issues: "write" } }),
  });
  expect(run).toMatchObject({ exitCode: 0, outputs: { "has-drift": "true" } });

  const toState = moto
    .requests()
    .slice(before)
    .filter((request) => request.includes(" /state"));
  expect(toState).toContain("GET /state/app.tfstate");
  expect(
    toState.filter((request) => !/^(GET|HEAD) /.test(request) || request.includes("tflock")),
  ).toEqual([]);

  const [{ body }] = github.issues.all;
  expect(body).toMatch(
    /\[!CAUTION\]\n> `aws_security_group\.web`.*port 22.*`open-ingress`, `main\.tf:17`/,
  );
  expect(body).toMatch(
    /Changed outside the code \(1\)[\s\S]*now:[\s\S]*0\.0\.0\.0\/0[\s\S]*code: \(absent\)/,
  );
  expect(body).toMatch(/Deleted outside the code \(1\)[\s\S]*aws_s3_bucket\.uploads/);
  expect(body).not.toContain("never applied");
});
