/** Fixed, because the browser stores studies per origin. */
export const DEFAULT_PORT = 4727;

/** Where `hearsay` serves the app, for the settings link in an export. */
export const DEFAULT_APP_URL = `http://127.0.0.1:${DEFAULT_PORT}/`;
