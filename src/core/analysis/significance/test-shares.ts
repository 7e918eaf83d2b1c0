/**
 * The two tests' shares of the error level. The sign test is for an engine that loses nearly everywhere, where its
 * p-value is very small, so the pooled test keeps most of its power.
 */
export const POOLED_TEST_SHARE = 0.8;
export const SIGN_TEST_SHARE = 0.2;
