// Replaces the Node types that some dependencies refer to, so that src/core cannot use them.
export type NodeTypesStub = never;
