import { useCallback } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useActiveStudy } from './storage/active-study';

export interface ViewStateOptions {
  /** The value may contain transcript text. It is kept in memory only, so Back restores it and a reload does not. */
  isPrivate?: boolean;
  /** The value belongs to one history entry, as an open dialog does, and is not copied to the next entry. */
  isTransient?: boolean;
}

/** The choices and scroll offsets of one history entry. */
export interface ViewState {
  studyId: string;
  values: Record<string, ViewStateOptions & { value: unknown }>;
  scrollOffsets: Record<string, number>;
}

interface ViewStateStore {
  values: ViewState['values'];
  /** The offsets to restore after Back, Forward or a reload. It is replaced on every change of history entry. */
  restoredOffsets: Map<string, number>;
}

export const useViewStateStore = create<ViewStateStore>(() => ({ values: {}, restoredOffsets: new Map() }));

/** Outside the store, because a scroll event must cause no render. */
let scrollOffsets: ViewState['scrollOffsets'] = {};

export function recordScrollOffset(key: string, offset: number): void {
  scrollOffsets[key] = Math.round(offset);
}

export function getViewState(): ViewState {
  return { studyId: useActiveStudy.getState().active.id, values: useViewStateStore.getState().values, scrollOffsets };
}

/** Replaces the current state. A `viewState` that is absent or of another study resets it. */
export function restoreViewState(viewState?: ViewState): void {
  const isApplicable = viewState?.studyId === useActiveStudy.getState().active.id;
  scrollOffsets = isApplicable ? { ...viewState.scrollOffsets } : {};
  useViewStateStore.setState({
    values: isApplicable ? viewState.values : {},
    restoredOffsets: new Map(Object.entries(scrollOffsets)),
  });
}

/** Returns `viewState` without the values for which `option` is set. */
export function omitViewValues(viewState: ViewState, option: keyof ViewStateOptions): ViewState {
  return { ...viewState, values: Object.fromEntries(Object.entries(viewState.values).filter(([, v]) => !v[option])) };
}

useActiveStudy.subscribe(({ active }, previous) => active !== previous.active && restoreViewState());

/** Sets a value from outside its component. `value` must be JSON data; undefined restores the default. */
export function setViewValue(key: string, value: unknown, options: ViewStateOptions = {}): void {
  useViewStateStore.setState(({ values }) => ({ values: { ...values, [key]: { ...options, value } } }));
}

function getViewValue<Value>(key: string, defaultValue: Value): Value {
  return (useViewStateStore.getState().values[key]?.value as Value | undefined) ?? defaultValue;
}

/**
 * Like `useState`, but the value is stored in the history entry under `key`, so Back, Forward and a reload restore it.
 * A restored value may be older than the plan: store names and ids, not indexes, and fall back if they do not match.
 */
export function useViewState<Value>(
  key: string,
  defaultValue: Value,
  { isPrivate, isTransient }: ViewStateOptions = {},
): [Value, (value: Value) => void] {
  const value = useViewStateStore(({ values }) => values[key]?.value as Value | undefined);
  const setValue = useCallback(
    (nextValue: Value) => setViewValue(key, nextValue, { isPrivate, isTransient }),
    [key, isPrivate, isTransient],
  );
  return [value ?? defaultValue, setValue];
}

export interface ViewStore<State> {
  (): State;
  <Value>(select: (state: State) => Value): Value;
  getState: () => State;
  setState: (changes: Partial<State>) => void;
}

/** Groups a view's values, keyed `name.field`, behind the interface of a zustand store. */
export function createViewStore<State extends object>(
  name: string,
  defaults: State & Record<keyof State, unknown>,
  fieldOptions: { [Field in keyof State]?: ViewStateOptions } = {},
): ViewStore<State> {
  const getState = (): State =>
    Object.fromEntries(
      Object.entries(defaults).map(([field, value]) => [field, getViewValue(`${name}.${field}`, value)]),
    ) as State;
  const useViewStore = (select = (state: State): unknown => state): unknown =>
    useViewStateStore(useShallow(() => select(getState())));
  function setState(changes: Partial<State>): void {
    for (const [field, value] of Object.entries(changes))
      setViewValue(`${name}.${field}`, value, fieldOptions[field as keyof State]);
  }
  return Object.assign(useViewStore, { getState, setState }) as ViewStore<State>;
}
