export const PAIR_ROLES = ['baseline', 'candidate'] as const;
export type PairRole = (typeof PAIR_ROLES)[number];
export type Pair<Value> = Record<PairRole, Value>;

export function mapPair<Value>(getValue: (role: PairRole) => Value): Pair<Value> {
  return { baseline: getValue('baseline'), candidate: getValue('candidate') };
}

export function getOtherRole(role: PairRole): PairRole {
  return role === 'baseline' ? 'candidate' : 'baseline';
}
