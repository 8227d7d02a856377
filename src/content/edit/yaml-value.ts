/** What a content file holds. Every scalar is text, as YAML's failsafe schema reads it. */
export type YamlValue = string | YamlValue[] | YamlMap;
export type YamlMap = { [key: string]: YamlValue };

export function isYamlMap(value: YamlValue | undefined): value is YamlMap {
  return typeof value === 'object' && !Array.isArray(value);
}

/** Text pasted from a web page or a word processor brings spaces that YAML does not take for spaces. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .normalize('NFC');
}

/** Plain data as it would be read back from a file. Keys whose value is undefined are left out. */
export function toYamlValue(data: unknown): YamlValue {
  if (Array.isArray(data)) return data.map(toYamlValue);
  if (typeof data !== 'object' || data === null) return plainText(String(data ?? ''));
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [plainText(key), toYamlValue(value)]));
}
