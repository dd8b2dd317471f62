/** How items were checked, on all threads together. */
export interface Counters {
  /** Weighted sums made by each algorithm. */
  strausSums: number;
  pippengerSums: number;
  /** Items that a combined check accepted. */
  acceptedTogether: number;
  /** Items that were checked alone. */
  checkedAlone: number;
}

export const newCounters = (): Counters => ({
  strausSums: 0,
  pippengerSums: 0,
  acceptedTogether: 0,
  checkedAlone: 0,
});

/** Since the package was loaded. */
export const totals = newCounters();

export function addToTotals(counters: Counters): void {
  totals.strausSums += counters.strausSums;
  totals.pippengerSums += counters.pippengerSums;
  totals.acceptedTogether += counters.acceptedTogether;
  totals.checkedAlone += counters.checkedAlone;
}
