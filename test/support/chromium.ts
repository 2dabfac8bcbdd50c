import { findChromium } from '../../scripts/programs.mjs';

export const chromiumPath: string | undefined = findChromium();
