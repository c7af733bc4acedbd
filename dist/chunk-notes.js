// src/render/notes.ts
const deletedText = "is deleted, so nothing will plan it again and its resources are orphaned. To destroy them, first merge a change that only empties it.";
function stackText({ deployments, components }) {
	const list = (names) => names.join(", ") || "none";
	return `This Stack was not planned here: only HCP Terraform can plan one. Deployments: ${list(deployments)}. Components, in order: ${list(components)}.`;
}
function testsText({ passed, failed, skipped }) {
	const counts = Object.entries({
		failed,
		passed,
		skipped
	}).filter(([, count]) => count > 0);
	return counts.length > 0 ? `Its tests: ${counts.map(([outcome, count]) => `${count} ${outcome}`).join(", ")}.` : "It has no tests.";
}
/** What a reader must know of a root besides its changes. It holds untrusted names. */
function notesOn(root, isDrift) {
	return [
		root.stack && stackText(root.stack),
		root.tests && testsText(root.tests),
		root.provisional && "This plan is provisional: it was made with mock outputs, because a dependency is not applied yet.",
		!isDrift && root.readBy && root.status === "changed" && `Its outputs are read by ${root.readBy.join(", ")}, whose plan can change once this is applied.`
	].filter((note) => typeof note === "string");
}
export { notesOn as n, stackText as r, deletedText as t };
