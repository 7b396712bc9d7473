#!/usr/bin/env node
import Module from 'node:module';

// Node has this from 22.8. It fails in silence, leaves the environment alone, and writes even at `process.exit`.
(Module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
// A static import would be compiled before the cache was enabled.
await import('./main.js');
