/**
 * The programs that tasks can ask for, at the tested versions. `conda` is the package on
 * conda-forge, and `installer` marks what Plumbline can install by itself.
 */
export const tools = {
  terraform: { version: "1.15.5", conda: "terraform", installer: true },
  tofu: { version: "1.11.5", conda: "opentofu", installer: true },
  opa: { version: "1.17.0", conda: "opa", versionArgs: ["version"], installer: true },
  conftest: {
    version: "0.68.0",
    conda: "conftest",
    source: "https://github.com/open-policy-agent/conftest/releases",
  },
  terragrunt: {
    version: "1.0.6",
    conda: "terragrunt",
    source: "https://github.com/gruntwork-io/terragrunt/releases",
  },
  actionlint: {
    version: "1.7.12",
    conda: "actionlint",
    source: "https://github.com/rhysd/actionlint/releases",
  },
  moto_server: {
    version: "5.1.22",
    conda: "moto",
    hidesVersion: true,
    source: 'PyPI (pipx install "moto[server]")',
  },
};

/** The `hashicorp/*` providers in the tests' offline mirror. */
export const providers = {
  aws: "6.46.0",
  external: "2.4.0",
  local: "2.9.0",
  null: "3.3.0",
  random: "3.9.0",
  time: "0.14.0",
  tls: "4.3.0",
};
