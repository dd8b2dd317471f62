export const Exit = { OK: 0, SOME_INVALID: 1, NOT_CHECKED: 2 } as const;

export type ExitStatus = (typeof Exit)[keyof typeof Exit];
