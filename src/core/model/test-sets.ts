/** The metadata column that names each recording's table, in a study of several. */
export const TEST_SET_COLUMN = 'test set';
