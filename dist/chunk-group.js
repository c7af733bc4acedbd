// src/group.ts
/** `Map.groupBy`, which Node 20 lacks. Groups keep the order of their first members. */
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) addTo(groups, keyOf(item), item);
	return groups;
}
function addTo(groups, key, item) {
	const group = groups.get(key);
	if (group) group.push(item);
	else groups.set(key, [item]);
}
function groupsOf(items, keyOf) {
	return [...groupBy(items, keyOf).values()];
}
export { groupBy as n, groupsOf as r, addTo as t };
