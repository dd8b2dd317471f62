// The code for the current choice.
import { entryNamed, hasRecovery } from '../lab/items.js';
import { byId, part } from './dom.js';
import { onSettings, schemeChoice } from './settings.js';

function code(): string {
  const { scheme, recovery } = schemeChoice();
  const entry = entryNamed(scheme);
  const fields = `publicKey, message, signature${recovery && hasRecovery(entry) ? ', recovery' : ''}`;
  const workers = byId('workers', HTMLInputElement);
  const options =
    workers.value !== '' && workers.validity.valid ? `, { workers: ${workers.valueAsNumber} }` : '';
  return `import { ${scheme} } from '${entry.entryPoint}';

const items = [{ ${fields} } /* , … */];

// Rejects, listing the invalid items, unless all are valid.
await ${scheme}.assertValid(items${options});

// Or get that list: [{ index, reason, detail }, …]
const invalid = await ${scheme}.findInvalid(items${options});`;
}

export function setUpCode(): void {
  onSettings(() => (part('code').textContent = code()));
}
