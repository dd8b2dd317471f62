// A scheme's `detail` gives advice in the library's terms. This puts it in those of the command.
import { flagName, type Flag } from './flags.js';

/** Such as `lowS: false`, or `format: 'compact' or 'star'`. */
const SETTING = /\b(\w+): (true|false|'\w+'(?: or '\w+')*)/g;

const PHRASES = [
  ['use importPublicKey', 'put it in a file and pass --key'],
  ['the hash option', '--hash'],
  ['pass it as digest', 'name the field digest'],
] as const;

/** The detail, with each of the scheme's options spelled as its flag. */
export function withFlags(detail: string, options: readonly Flag[]): string {
  const flagged = detail.replace(SETTING, (setting, name: string, value: string) => {
    const flag = options.find((option) => option.name === name);
    if (!flag) return setting;
    if (flag.type === 'string') return `--${flagName(flag)} ${value.replaceAll("'", '')}`;
    return `--${value === 'true' ? '' : 'no-'}${flagName(flag)}`;
  });
  return PHRASES.reduce((text, [from, to]) => text.replace(from, to), flagged);
}
