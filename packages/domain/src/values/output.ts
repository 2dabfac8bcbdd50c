import { z } from 'zod';

export const instantOutput = z.string().meta({ format: 'date-time' });

export const periodOutput = z.object({ startsAt: instantOutput, endsAt: instantOutput });
