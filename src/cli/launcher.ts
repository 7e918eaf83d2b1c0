#!/usr/bin/env node
// The command's entry. The compile cache applies only to modules that load after it is enabled.
import { enableCompileCache } from 'node:module';

const { directory } = enableCompileCache();
// Worker threads read the variable.
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
void import('./main');
