// Reads the arguments of `verify`.
import { parseArgs } from 'node:util';
import type { SchemeEntry } from '../schemes/list.js';
import { COMMON_FLAGS, flagName, type Flag } from './flags.js';

export interface VerifyArguments {
  readonly entry: SchemeEntry;
  readonly file: string;
  readonly keyFile: string | undefined;
  readonly base64: boolean;
  readonly json: boolean;
  readonly allowEmpty: boolean;
  readonly workers: number | undefined;
  readonly method: string | undefined;
  /** Only those that were given, so that the defaults stay the scheme's. */
  readonly schemeOptions: Readonly<Record<string, unknown>>;
}

type Values = Readonly<Record<string, unknown>>;

export const notAChoice = (flag: string, choices: readonly string[]): Error =>
  new Error(`--${flag} must be one of: ${choices.join(', ')}.`);

function parse(args: string[], flags: readonly Flag[]): { values: Values; positionals: string[] } {
  const options = Object.fromEntries(flags.map((flag) => [flagName(flag), { type: flag.type }]));
  try {
    return parseArgs({ args, options, allowPositionals: true, allowNegative: true });
  } catch (cause) {
    // The first sentence names the flag. The rest is advice on file names that start with a dash.
    const [problem] = (cause as Error).message.split(/\.\s/);
    throw new Error(`${problem ?? ''}. See batchsig --help.`, { cause });
  }
}

function schemeOptions(entry: SchemeEntry, values: Values): Values {
  const own: readonly Flag[] = entry.options;
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(values)) {
    if (COMMON_FLAGS.some((flag) => flagName(flag) === name)) continue;
    const flag = own.find((candidate) => flagName(candidate) === name);
    if (!flag) throw new Error(`--${name} is not an option of ${entry.name}.`);
    if (flag.choices && !flag.choices.includes(value as string)) {
      throw notAChoice(name, flag.choices);
    }
    options[flag.name] = value;
  }
  return options;
}

export function parseVerifyArguments(
  args: string[],
  schemes: readonly SchemeEntry[],
): VerifyArguments {
  const flags = [...COMMON_FLAGS, ...schemes.flatMap(({ options }) => options)];
  const { values, positionals } = parse(args, flags);
  const { scheme, key, workers, method } = values as Partial<Record<string, string>>;

  const entry = schemes.find(({ name }) => name === scheme);
  const names = schemes.map(({ name }) => name);
  if (!entry) throw notAChoice('scheme', names);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) {
    throw new Error('Give one file to verify, or - for standard input.');
  }
  if (workers !== undefined && !/^\d+$/.test(workers)) {
    throw new Error('--workers must be a whole number from 0 up.');
  }
  return {
    entry,
    file,
    keyFile: key,
    base64: values.base64 === true,
    json: values.json === true,
    allowEmpty: values['allow-empty'] === true,
    workers: workers === undefined ? undefined : Number(workers),
    method,
    schemeOptions: schemeOptions(entry, values),
  };
}
