// The `verify` subcommand.
import type { VerifyOptions } from '../engine/types.js';
import { verifyRecords } from '../records/check.js';
import { schemes, type Scheme } from '../schemes/list.js';
import { notAChoice, parseVerifyArguments, type VerifyArguments } from './arguments.js';

import { withFlags } from './details.js';
import { Exit, type ExitStatus } from './exit.js';
import { openInput } from './input.js';
import { print } from './output.js';
import { startProgressBar } from './progress.js';
import { jsonReport, textReport } from './report.js';

function verifyOptions(scheme: Scheme, request: VerifyArguments): VerifyOptions {
  const methods = ['auto', ...scheme.methods] as const;
  const method = methods.find((name) => name === (request.method ?? 'auto'));
  if (!method) throw notAChoice('method', methods);
  return { ...request.schemeOptions, workers: request.workers, method };
}

/** A wrong key file is not the records' fault, so it stops the command. */
async function sharedKey(
  path: string,
  scheme: Scheme,
  { entry, base64, schemeOptions }: VerifyArguments,
): Promise<Uint8Array> {
  // Imported here, so that a run without a key file does not load the key parsers.
  const { readKeyFile, unusableKey } = await import('./key-file.js');
  const publicKey = await readKeyFile(path, entry.name, base64);
  const none = new Uint8Array();
  const [fault] = scheme.findInvalidSync(
    [{ publicKey, message: none, signature: none }],
    schemeOptions,
  );
  if (fault?.reason === 'malformed-key')
    throw unusableKey(path, withFlags(fault.detail, entry.options));
  return publicKey;
}

export async function verify(args: string[]): Promise<ExitStatus> {
  const request = parseVerifyArguments(args, schemes);
  const { entry, keyFile, base64 } = request;
  const scheme = await entry.load();
  const options = verifyOptions(scheme, request);
  const publicKey = keyFile === undefined ? undefined : await sharedKey(keyFile, scheme, request);

  const input = await openInput(request.file);
  const bar = startProgressBar(input);
  const { count, invalid } = await verifyRecords(input.bytes, entry, {
    ...options,
    publicKey,
    base64,
    onProgress: ({ done }) => bar.update(done),
  }).finally(bar.stop);
  const report = {
    count,
    invalid: invalid.map((record) => ({
      ...record,
      detail: withFlags(record.detail, entry.options),
    })),
  };

  if (report.count === 0 && !request.allowEmpty) {
    throw new Error('There are no records to verify. If that should pass, add --allow-empty.');
  }
  await print(request.json ? jsonReport(report) : textReport(report));
  return report.invalid.length === 0 ? Exit.OK : Exit.SOME_INVALID;
}
