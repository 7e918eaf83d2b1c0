import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../core/utils/input-error';
import { CONTENT_SECURITY_POLICY } from './content-security-policy';

/** Serves `appDirectory` on the loopback interface only, and returns its URL. */
export async function serveApp(appDirectory: string, port: number): Promise<string> {
  const server = createServer(
    sirv(appDirectory, {
      dev: true,
      etag: true,
      setHeaders(response) {
        response.setHeader('Content-Security-Policy', `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`);
        response.setHeader('X-Content-Type-Options', 'nosniff');
      },
    }),
  );
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new InputError(
      `Port ${port} is in use. Stop what is using it, or choose another with --port (saved studies belong to one port).`,
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
