export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
