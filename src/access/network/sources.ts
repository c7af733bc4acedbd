import { isIP } from "node:net";

/**
 * Part of one line that holds IPv4, then IPv6, then names. Two blocks are apart, or one holds the
 * other.
 */
export interface AddressBlock {
  first: bigint;
  size: bigint;
}

/** One end of a connection. */
export interface Source {
  /** As it is written. */
  label: string;
  /** None for a group, a tag and the like, which is known by its label alone. */
  blocks: AddressBlock[];
  size: bigint;
  /** It holds the whole internet, in one family at least. */
  isWhole: boolean;
  /** It is a name, or lies within a private IPv4 range. */
  isPrivate: boolean;
  /** The same for two ways to write one source. */
  key: string;
}

export const IPV4: AddressBlock = { first: 0n, size: 1n << 32n };
export const IPV6: AddressBlock = { first: 1n << 128n, size: 1n << 128n };
export const NAMES: AddressBlock = { first: 2n << 128n, size: 1n << 32n };

export const PRIVATE_IPV4 = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "224.0.0.0/3",
].flatMap((text) => blockOf(text) ?? []);
export const PUBLIC_IPV6 = blockOf("2000::/3") as AddressBlock;

export const ANYONE = sourceOf("*", [IPV4, IPV6, NAMES], true);
export const INTERNET = sourceOf("Internet", [...publicPartsOf(IPV4), PUBLIC_IPV6], true);

export function nameSource(label: string): Source {
  return sourceOf(label, [], false);
}

/** One that only apply can tell. */
export function someName(label: string): Source {
  return sourceOf(label, [NAMES], false);
}

/** Whatever has a name has an address too, so a deny of every address stops it. */
export function withNames(source: Source): Source {
  const { blocks } = source;
  return blocks.length === 1 && blocks.every((block) => holds(block, IPV4))
    ? { ...source, blocks: [IPV4, NAMES] }
    : source;
}

/** An address or a range. Any other text is a name. */
export function rangeSource(text: string): Source {
  const block = blockOf(text.trim());
  if (!block) return nameSource(text);
  return sourceOf(text, [block], holds(block, IPV4) || holds(block, PUBLIC_IPV6));
}

function sourceOf(label: string, blocks: AddressBlock[], isWhole: boolean): Source {
  const size = blocks.reduce((sum, block) => sum + block.size, 0n);
  const isPrivate = blocks.every((block) => PRIVATE_IPV4.some((range) => holds(range, block)));
  const key = blocks[0] ? `${blocks[0].first}+${size}` : label;
  return { label, blocks, size, isWhole, isPrivate, key };
}

export function holds(outer: AddressBlock, inner: AddressBlock): boolean {
  return outer.first <= inner.first && inner.first + inner.size <= outer.first + outer.size;
}

function blockOf(text: string): AddressBlock | undefined {
  const [, address = "", length] = /^([\da-f.:]+)(?:\/(\d{1,3}))?$/i.exec(text) ?? [];
  const family = isIP(address);
  const bits = family === 4 ? 32 : 128;
  if (family === 0 || Number(length ?? bits) > bits) return undefined;
  const size = 1n << BigInt(bits - Number(length ?? bits));
  const at = family === 4 ? numberOfIpv4(address) : IPV6.first + numberOfIpv6(address);
  return { first: at - (at % size), size };
}

function numberOfIpv4(address: string): bigint {
  return BigInt(address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0));
}

function numberOfIpv6(address: string): bigint {
  const digitsOf = (part: string): string =>
    part.includes(".") ? numberOfIpv4(part).toString(16).padStart(8, "0") : part.padStart(4, "0");
  const [head = "", tail = ""] = address
    .split("::")
    .map((half) => half.split(":").filter(Boolean).map(digitsOf).join(""));
  return BigInt(`0x${head}${tail.padStart(32 - head.length, "0")}`);
}

function publicPartsOf(block: AddressBlock): AddressBlock[] {
  if (PRIVATE_IPV4.some((range) => holds(range, block))) return [];
  if (!PRIVATE_IPV4.some((range) => holds(block, range))) return [block];
  const size = block.size / 2n;
  return [block.first, block.first + size].flatMap((first) => publicPartsOf({ first, size }));
}
