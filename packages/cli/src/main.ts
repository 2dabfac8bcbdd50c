import { setFlagsFromString } from 'node:v8';
import { createProgram } from './program.ts';

// On a large machine V8 lets garbage grow to four times what is live before it collects.
setFlagsFromString('--heap-growing-percent=80');
// V8 sometimes takes a burst of requests for long-lived data, and then allocates every later one as such.
setFlagsFromString('--no-allocation-site-pretenuring');

await createProgram().parseAsync();
