import { c as string, i as object, n as array, o as record, u as unknown } from "./chunk-schemas.js";
// src/engine/catalog.ts
const catalog = {
	tofu: {
		title: "OpenTofu",
		versionLine: /^OpenTofu v(\d[\w.-]*)/m,
		wrapperVariable: "TOFU_CLI_PATH",
		mirrorVariable: "PLUMBLINE_TOFU_MIRROR",
		releasesUrl: "https://github.com/opentofu/opentofu/releases/download",
		listUrl: "https://get.opentofu.org/tofu",
		listFile: "api.json",
		listSchema: object({ versions: array(object({ id: string() })) }).transform(({ versions }) => versions.map(({ id }) => id)),
		files: (version, platform) => ({
			archive: `v${version}/tofu_${version}_${platform}.zip`,
			sums: `v${version}/tofu_${version}_SHA256SUMS`
		})
	},
	terraform: {
		title: "Terraform",
		versionLine: /^Terraform v(\d[\w.-]*)/m,
		wrapperVariable: "TERRAFORM_CLI_PATH",
		mirrorVariable: "PLUMBLINE_TERRAFORM_MIRROR",
		releasesUrl: "https://releases.hashicorp.com/terraform",
		listUrl: "https://releases.hashicorp.com/terraform",
		listFile: "index.json",
		listSchema: object({ versions: record(string(), unknown()) }).transform(({ versions }) => Object.keys(versions)),
		files: (version, platform) => ({
			archive: `${version}/terraform_${version}_${platform}.zip`,
			sums: `${version}/terraform_${version}_SHA256SUMS`
		})
	}
};
const GO_NAMES = {
	win32: "windows",
	x64: "amd64",
	ia32: "386"
};
const platform = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");
function programFile(name) {
	return process.platform === "win32" ? `${name}.exe` : name;
}
export { platform as n, programFile as r, catalog as t };
